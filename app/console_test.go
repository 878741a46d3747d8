package app_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/samber/lo"

	"draftbench/app"
	"draftbench/runner/draft"
	"draftbench/storage"
)

const countCalls = `return context.page.evaluate(() => (window.n = (window.n ?? 0) + 1));`

func (b bench) exec(exec app.Exec) draft.Run {
	return b.untilEnded(lo.Must(b.Tests.Exec(b.id, exec)).ID)
}

func (b bench) execAsAI(exec app.Exec) draft.Run {
	return lo.Must(lo.Must(b.assistant().Exec(b.t.Context(), exec, app.Order{})).Wait())
}

func TestAStretchOfCallsTakesOneRowAndPushesOutNoTest(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	test := b.run(storage.Test{ItemID: b.create("say", "echo hi").ID})
	for n := range 60 { // invalid, so that it needs no browser
		b.execAsAI(app.Exec{Code: fmt.Sprintf("call %d", n)})
	}
	rows := lo.Must(b.Runs.List(b.id))
	equal(t, len(rows), 2)
	equal(t, rows[1].ID, test.ID)
	stretch := lo.Must(b.Runs.Get(b.id, rows[0].ID))
	equal(t, stretch.Code, "call 59")
	equal(t, len(stretch.Earlier), 59)
	equal(t, stretch.Earlier[0].Code, "call 0")

	b.exec(app.Exec{Code: "the user's"})
	equal(t, len(lo.Must(b.Runs.List(b.id))), 3)
}

func TestThePageOfTheUserIsNeverTheAIs(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	call := app.Exec{Code: countCalls, PageID: "same", Screenshot: true}
	equal(t, b.exec(call).Result, "1")
	second := b.exec(call)
	equal(t, second.Result, "2")
	equal(t, b.execAsAI(call).Result, "1")

	equal(t, second.Scenario.Steps[0].Screenshot != "", true)
	equal(t, lo.Must(b.assistant().Run(second.ID)).Scenario.Steps[0].Screenshot, "")
}

func TestTheAIsCodeDoesNotRunInAClosedEnvironment(t *testing.T) {
	b := newBench(t)
	closed := lo.Must(b.Environments.Create(b.id, "production"))
	for range 2 {
		b.execAsAI(app.Exec{Code: countCalls, Environment: closed.Name})
	}
	row := lo.Must(b.Runs.List(b.id))[0]
	equal(t, strings.Contains(row.Message, "closed to the AI"), true)
	equal(t, row.Code, countCalls)
	seen := lo.Must(b.assistant().Run(row.ID))
	equal(t, seen.Code == "" && seen.Earlier == nil, true)
}

func TestARawCredentialIsRefusedUnrecorded(t *testing.T) {
	b := newBench(t)
	_, err := b.assistant().Exec(t.Context(), app.Exec{Code: "return 1;", Credentials: map[string]string{"admin": "hunter-2222"}}, app.Order{})
	refused(t, err, "A raw value is refused.")
	equal(t, strings.Contains(err.Error(), "hunter"), false)
	equal(t, len(lo.Must(b.Runs.List(b.id))), 0)
}

func TestATraceIsForOneRun(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	item := lo.Must(b.Items.Create(b.id, `{"kind":"scenario","name":"walk","steps":[{"execCode":"return 1;"}]}`))
	path := filepath.Join(t.TempDir(), "trace.zip")
	test := storage.Test{ItemID: item.ID, Call: draft.Call{Browser: &draft.BrowserOptions{Screenshots: true}}}
	run := b.untilEnded(lo.Must(b.Tests.StartTraced(b.id, test, path)).ID)
	equal(t, len(lo.Must(filepath.Glob(path))), 1)
	for _, form := range []app.TestForm{lo.Must(b.Tests.Form(b.id, item.ID)), lo.Must(b.Tests.FormOfRun(b.id, run.ID))} {
		equal(t, lo.FromPtr(form.Test.Call.Browser), draft.BrowserOptions{Screenshots: true})
	}
}
