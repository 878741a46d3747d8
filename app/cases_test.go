package app_test

import (
	"testing"

	"github.com/samber/lo"

	"draftbench/app"
	"draftbench/runner/draft"
	"draftbench/storage"
)

func TestARunBecomesACaseThatCatchesAChange(t *testing.T) {
	b := newBench(t)
	b.create("without-cases", "exit 1")
	item := b.create("a", "echo hi {{v}}")
	run := b.run(storage.Test{ItemID: item.ID, Call: draft.Call{Inputs: `{"v":"bob"}`}})
	equal(t, lo.Must(b.Cases.Propose(b.id, run.ID))[1].Value, `"hi bob\n"`)
	item = lo.Must(b.Cases.Save(b.id, run.ID, "greets", []string{"stdout"}))
	equal(t, item.Content.Object().Get("cases"), `[{"name":"greets","inputs":{"v":"bob"},"expect":{"stdout":"hi bob\n"}}]`)

	suite := b.run(storage.Test{Cases: true})
	equal(t, lo.Must(b.Runs.List(b.id))[0].Summary, "1 passed, 0 failed")
	equal(t, lo.Must(b.Cases.Marks(b.id))[0], storage.CaseMark{ItemID: item.ID, Revision: item.Revision, Passed: 1, RunID: suite.ID})
	equal(t, lo.Must(b.Runs.Command(b.id, suite.ID)), "draftbench test -c demo")

	lo.Must(b.assistant().Upsert(item.Content.Object().With("scriptTemplate", `"echo bye"`).JSON(), item.Revision))
	equal(t, lo.Must(lo.Must(b.assistant().TestCases(t.Context(), "a", app.Order{})).Wait()).Status, draft.StatusFailed)
	equal(t, lo.Must(b.Cases.Marks(b.id))[0].Failed, 1)
	equal(t, b.run(lo.Must(b.Tests.FormOfRun(b.id, suite.ID)).Test).Suite.Failed, 1)
	equal(t, len(lo.Must(b.Runs.List(b.id))), 4)
}

func TestASuiteShowsItsProgress(t *testing.T) {
	b := newBench(t)
	progress := events[app.RunRef](b, app.EventProgress)
	lo.Must(b.Items.Create(b.id, tool("a", "sleep {{v}}").Object().With("cases", `[{"inputs":{"v":0}},{"inputs":{"v":600}}]`).JSON()))
	lo.Must(b.Tests.Start(b.id, storage.Test{Cases: true}))
	for lo.Must(b.Runs.Get(b.id, (<-progress).RunID)).Suite.Tally() != "1 passed, 0 failed, 1 not run" {
		t.Log("only the total is known so far")
	}
}

func TestOneCaseRunsAloneAndLeavesTheMark(t *testing.T) {
	b := newBench(t)
	item := lo.Must(b.Items.Create(b.id, tool("a", "exit {{v}}").Object().With("cases", `[{"name":"it's fine","inputs":{"v":0}},{"inputs":{"v":1}}]`).JSON()))
	whole := b.run(storage.Test{ItemID: item.ID, Cases: true})
	one := b.run(storage.Test{ItemID: item.ID, Cases: true, Case: "it's fine"})
	equal(t, one.Suite.Tally(), "1 passed, 0 failed")
	equal(t, lo.Must(b.Cases.Marks(b.id))[0].RunID, whole.ID)
	equal(t, lo.Must(b.Runs.Command(b.id, one.ID)), `draftbench test -c demo tool/a --case "it's fine"`)
	equal(t, b.run(lo.Must(b.Tests.FormOfRun(b.id, one.ID)).Test).Suite.Total, 1)
	equal(t, b.run(storage.Test{Cases: true, Case: "case 2"}).Suite.Tally(), "0 passed, 1 failed")
	equal(t, b.run(storage.Test{Cases: true, Case: "none"}).Message, "There is no saved case named 'none'.")

	run := b.run(storage.Test{ItemID: item.ID, Call: draft.Call{Inputs: `{"v":"0"}`}})
	refused(t, errorOf(b.Cases.Save(b.id, run.ID, "case 2", nil)), "already has a case named")
}

func TestRunsAreFoundByAllOfTheirWords(t *testing.T) {
	b := newBench(t)
	item := b.create("a", "echo {{v}} | tr a-z A-Z; echo Été >&2")
	run := b.run(storage.Test{ItemID: item.ID, Call: draft.Call{Inputs: `{"v":"needle"}`}})
	b.run(storage.Test{ItemID: item.ID, Call: draft.Call{Inputs: `{"v":"hay"}`}})
	for words, want := range map[string]int{"été": 2, " ÉTÉ  needle": 1, "needle hay": 0, "stdout": 0} {
		equal(t, len(lo.Must(b.Runs.Search(b.id, storage.HistoryTests, words))), want)
	}
	equal(t, lo.Must(b.Runs.Search(b.id, storage.HistoryTests, "needle"))[0], run.ID)
}
