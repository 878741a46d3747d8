package app_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/samber/lo"

	"draftbench/app"
	"draftbench/runner/draft"
	"draftbench/storage"
)

// flow returns a workflow whose nodes a and b run those tools in turn.
func flow(first, second string) draft.JSON {
	return draft.JSON(fmt.Sprintf(`{"kind":"workflow","name":"flow","nodes":[{"id":"s","type":"start"},`+
		`{"id":"a","type":"action","config":{"tool":%q}},{"id":"b","type":"action","config":{"tool":%q,"inputs":{"v":"context.a"}}},{"id":"e","type":"end"}],`+
		`"edges":[{"source":"s","target":"a"},{"source":"a","target":"b"},{"source":"b","target":"e"}]}`, first, second))
}

func TestWorkflowsFollowARename(t *testing.T) {
	b := newBench(t)
	one, saved := b.create("one", "true"), lo.Must(b.Items.Create(b.id, flow("one", "two")))
	namesake := lo.Must(b.Items.Create(b.id, `{"kind":"action-type","name":"two"}`))
	changes := events[app.Change](b, app.EventChange)

	lo.Must(b.Items.Rename(b.id, one.ID, "first"))
	lo.Must(b.Items.Rename(b.id, namesake.ID, "second"))
	equal(t, lo.Must(b.Items.Get(b.id, saved.ID, 0)).Content, flow("first", "two"))
	b.until("a change to more than one item", func() bool { return len(changes) > 0 && (<-changes).Item == nil })

	lo.Must(b.Items.Restore(b.id, one.ID, 1))
	equal(t, lo.Must(b.Items.Get(b.id, saved.ID, 0)).Content, flow("one", "two"))
}

func TestTypingPastAnotherNameRepointsNothing(t *testing.T) {
	b := newBench(t)
	b.create("send", "true")
	typed, saved := b.create("s", "true"), lo.Must(b.Items.Create(b.id, flow("s", "sen")))
	for _, name := range []string{"se", "sen", "send", "send-", "send-all"} {
		if result, err := b.Items.Save(b.id, typed.ID, typed.Revision, tool(name, "true")); name == "send" {
			refused(t, err, "is taken")
		} else {
			typed = lo.Must(result, err).Latest
		}
	}
	equal(t, lo.Must(b.Items.Get(b.id, saved.ID, 0)).Content, flow("send-all", "sen"))
	equal(t, len(lo.Must(b.Items.Revisions(b.id, saved.ID))), 2)

	lo.Must(b.Items.Rename(b.id, typed.ID, "sen")) // meant, so from now on both nodes are its own
	lo.Must(b.Items.Rename(b.id, typed.ID, "post"))
	equal(t, lo.Must(b.Items.Get(b.id, saved.ID, 0)).Content, flow("post", "post"))
}

func TestALayoutIsKeptWithoutARevision(t *testing.T) {
	b := newBench(t)
	saved := lo.Must(b.Items.Create(b.id, flow("one", "two")))
	lo.Must0(b.Workflows.KeepLayout(b.id, saved.ID, storage.Layout{Places: map[string]storage.Point{"a": {X: 1, Y: 2}}}))
	lo.Must0(b.Close())
	b = openBench(t, b.home)
	equal(t, lo.Must(b.Workflows.Layout(b.id, saved.ID)).Places["a"], storage.Point{X: 1, Y: 2})
	equal(t, lo.Must(b.Items.Get(b.id, saved.ID, 0)).Revision, 1)
}

func TestPinsGoWithTheNextTests(t *testing.T) {
	b := newBench(t)
	b.create("one", "echo $AXIOM_TASK_ID")
	b.create("two", "echo {{v}}")
	saved := lo.Must(b.Items.Create(b.id, flow("one", "two")))
	first := b.run(storage.Test{ItemID: saved.ID})
	pins := func() draft.JSON { return lo.Must(b.Tests.Form(b.id, saved.ID)).Test.Call.Pins }

	again := b.run(lo.Must(b.Workflows.FormFrom(b.id, first.ID, "b")).Test)
	equal(t, again.Outputs, first.Outputs)
	equal(t, strings.Contains(lo.Must(b.Runs.Command(b.id, again.ID)), `--pins '{"a":"test-`), true)

	lo.Must0(b.Workflows.PinFromRun(b.id, first.ID, "a"))
	equal(t, pins(), again.Pins)
	lo.Must0(b.Workflows.Pin(b.id, saved.ID, "b", " [1.50] "))
	lo.Must0(b.Workflows.Unpin(b.id, saved.ID, []string{"a"}))
	equal(t, pins(), `{"b":[1.50]}`)

	t.Setenv("DEPLOY_TOKEN", "an inherited secret")
	refused(t, b.Workflows.Pin(b.id, saved.ID, "a", `"an inherited secret"`), "cannot hold a secret")

	lo.Must(b.Items.Save(b.id, saved.ID, 1, draft.JSON(strings.ReplaceAll(string(saved.Content), `"b"`, `"c"`))))
	equal(t, pins(), "")
	equal(t, lo.Must(b.Tests.Form(b.id, saved.ID)).Ready, false)
}
