package app_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/samber/lo"

	"draftbench/app"
	"draftbench/runner/draft"
	"draftbench/storage"
)

func (b bench) history(itemID string) string {
	var numbers []int
	for _, head := range lo.Must(b.Items.Revisions(b.id, itemID)) {
		numbers = append(numbers, head.Revision)
	}
	return fmt.Sprint(numbers)
}

func TestItemsAreCreatedRenamedCopiedAndBroughtBack(t *testing.T) {
	b := newBench(t)
	changes := events[app.Change](b, app.EventChange)
	item := b.create("a", "echo")
	refused(t, errorOf(b.Items.Create(b.id, tool("a", "other"))), "The name a is taken by another tool.")
	refused(t, errorOf(b.Items.Create(b.id, "{")), "not JSON")
	for change := range changes {
		if change.Topic == app.TopicItems {
			equal(t, change.Item.ID, item.ID)
			break
		}
	}

	equal(t, lo.Must(b.Items.Rename(b.id, item.ID, "b")).Content, tool("b", "echo"))
	lo.Must(b.Items.Duplicate(b.id, item.ID))
	lo.Must(b.Items.Duplicate(b.id, item.ID))
	equal(t, b.names(), "b b-copy b-copy-2")
	refused(t, errorOf(b.Items.Rename(b.id, item.ID, "b-copy")), "taken")

	lo.Must(b.Items.Remove(b.id, item.ID))
	equal(t, lo.Must(b.Items.Removed(b.id))[0].ID, item.ID)
	b.create("b", "in its place")
	equal(t, lo.Must(b.Items.Restore(b.id, item.ID, 0)).Name, "b-2")
	equal(t, lo.Must(b.Items.Restore(b.id, item.ID, 1)).Content, item.Content)
	equal(t, b.names(), "a b b-copy b-copy-2")
}

func TestTypingFoldsIntoOneRevisionUntilItRuns(t *testing.T) {
	b := newBench(t)
	item := b.create("a", "")
	typed := func(scripts ...string) {
		for _, script := range scripts {
			item = lo.Must(b.Items.Save(b.id, item.ID, item.Revision, tool("a", script))).Latest
		}
	}
	typed("e", "ec", "echo", "echo")
	equal(t, b.history(item.ID), "[4 1]")
	run := b.run(storage.Test{ItemID: item.ID})
	typed("echo 1", "echo 12")
	equal(t, b.history(item.ID), "[6 4 1]")
	equal(t, lo.Must(b.Items.Get(b.id, item.ID, run.Revision)).Content, tool("a", "echo"))
}

func TestAStaleSaveLosesNeitherVersion(t *testing.T) {
	b := newBench(t)
	item := b.create("a", "first")
	lo.Must(b.assistant().Upsert(tool("a", "theirs"), item.Revision))

	saved := lo.Must(b.Items.Save(b.id, item.ID, item.Revision, tool("a", "mine")))
	equal(t, saved.Stale, true)
	equal(t, saved.Latest.Content, tool("a", "theirs"))

	saved = lo.Must(b.Items.Save(b.id, item.ID, saved.Latest.Revision, tool("a", "mine")))
	equal(t, saved.Stale, false)
	equal(t, lo.Must(b.Items.Get(b.id, item.ID, 2)).Content, tool("a", "theirs"))
}

func TestALargeItemIsStoredWhole(t *testing.T) {
	b := newBench(t)
	item := b.create("large", strings.Repeat("x", draft.MaxItemBytes-200))
	equal(t, lo.Must(b.Items.Get(b.id, item.ID, 0)).Content == item.Content, true)
	refused(t, errorOf(b.Items.Create(b.id, tool("larger", strings.Repeat("x", draft.MaxItemBytes)))), "limit of 8 MiB")
}

func TestTheEditorChecksWhatIsOnScreen(t *testing.T) {
	b := newBench(t)
	item := b.create("a", "echo 'open")
	equal(t, lo.Must(b.CheckAll(b.id))[0].Problems[0].Path, "scriptTemplate")
	equal(t, len(lo.Must(b.Editor.Check(b.id, item.ID, tool("a", "echo {{v}}"))).Problems), 0)
	equal(t, lo.Must(b.Editor.Check(b.id, item.ID, `{"kind":"tool"}`)).Problems[0].Message, "The item has no name.")

	equal(t, b.Editor.FromYAML(lo.Must(b.Editor.ToYAML(item.Content))).Content, item.Content)
	equal(t, b.Editor.FromYAML("kind: tool\nname: a\nname: b").Problem.Line, 3)
}

func TestCompositionsAreCopiedAndDeletedWhole(t *testing.T) {
	b := newBench(t)
	item := b.create("a", `echo "${#KEY}"`)
	lo.Must0(b.Environments.SetSecret(b.id, "", "KEY", `"12345"`))
	run := b.run(storage.Test{ItemID: item.ID})
	refused(t, errorOf(b.Compositions.Save(storage.Composition{Name: "demo"})), "already a composition named demo")

	twin := b
	twin.id = lo.Must(b.Compositions.Duplicate(b.id)).ID
	lo.Must0(b.Compositions.Delete(b.id))
	equal(t, b.names(), "")
	refused(t, errorOf(b.Runs.Get(b.id, run.ID)), "Run not found")
	refused(t, errorOf(b.Items.Create(b.id, tool("late", ""))), "has been deleted")

	equal(t, lo.Must(b.Compositions.List())[0].Name, "demo-copy")
	equal(t, twin.run(storage.Test{ItemID: lo.Must(b.ItemNamed(twin.id, "tool", "a")).ID}).Stdout, "5\n")
}

func TestTheExampleIsStoredOnce(t *testing.T) {
	b := newBench(t)
	example := fstest.MapFS{
		"composition.yaml": {Data: []byte("kind: composition\nname: starter\n")},
		"a.json":           {Data: []byte(tool("a", "echo"))},
	}
	lo.Must0(b.Welcome(example))
	b.id = lo.Must(b.CompositionNamed("starter")).ID
	equal(t, b.names(), "a")
	lo.Must0(b.Compositions.Delete(b.id))
	lo.Must0(b.Welcome(example))
	refused(t, errorOf(b.CompositionNamed("starter")), "No composition named starter")
}
