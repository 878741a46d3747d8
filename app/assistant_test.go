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

func TestTheAIDoesNotOverwriteWhatItHasNotRead(t *testing.T) {
	b := newBench(t)
	item := b.create("a", "the user's")
	refused(t, errorOf(b.assistant().Upsert(tool("a", "echo"), 0)), "you have not read")
	lo.Must(b.assistant().Read("tool", "a"))
	lo.Must(b.assistant().Upsert(tool("a", "echo 1"), 0))
	saved := lo.Must(b.assistant().Upsert(tool("a", "echo 2"), 0))
	equal(t, saved.Author, draft.AuthorAI)

	refused(t, errorOf(b.assistant().Upsert(tool("a", "late"), item.Revision)), "is at revision 3, not 1")
	refused(t, errorOf(b.assistant().Upsert(tool("gone", "echo"), 1)), "removed or renamed")
	refused(t, errorOf(b.assistant().Upsert(`{"kind":"tol","name":"a"}`, 0)), "Unknown kind 'tol'")
	refused(t, b.assistant().Remove("tool", "ghost"), "No tool named ghost in composition demo")
}

func TestAnActionOfTheUserEndsATurn(t *testing.T) {
	b := newBench(t)
	equal(t, lo.Must(b.AI.Status(b.id)).LastCallAt, nil)
	first := lo.Must(b.assistant().Upsert(tool("a", "echo"), 0))
	run := lo.Must(lo.Must(b.assistant().Test(t.Context(), "tool", "a", app.Order{})).Wait())
	equal(t, run.TurnID, first.TurnID)
	equal(t, run.Author, draft.AuthorAI)

	turnID := first.TurnID
	for name, act := range map[string]func(){
		"run":    func() { b.run(storage.Test{ItemID: first.ID}) },
		"secret": func() { lo.Must0(b.Environments.SetSecret(b.id, "", "KEY", `"hunter2"`)) },
	} {
		act()
		next := lo.Must(b.assistant().Upsert(tool(name, "echo"), 0))
		if next.TurnID == turnID {
			t.Errorf("the turn went on after the user's %s", name)
		}
		turnID = next.TurnID
	}
}

func TestUndoingTurns(t *testing.T) {
	b := newBench(t)
	changed, removed := b.create("changed", "before"), b.create("removed", "before")
	lo.Must(b.assistant().Upsert(tool("changed", "first turn"), changed.Revision))
	b.create("own", "ends the first turn")

	ai := b.assistant()
	lo.Must(ai.Upsert(tool("changed", "second turn"), 0))
	lo.Must(ai.Upsert(tool("changed", "second turn again"), 0))
	lo.Must0(ai.Remove("tool", "removed"))
	lo.Must(ai.Upsert(tool("removed", "in its place"), 0))
	edited := lo.Must(ai.Upsert(tool("edited", "the AI's"), 0))
	lo.Must(b.Items.Save(b.id, edited.ID, edited.Revision, tool("edited", "the user's")))

	undo := func() string {
		return fmt.Sprint(lo.Must(b.AI.UndoTurn(b.id, lo.Must(b.AI.Status(b.id)).UndoableTurn)))
	}
	content := func(name string) draft.JSON { return lo.Must(b.ItemNamed(b.id, "tool", name)).Content }
	equal(t, undo(), "{[tool/removed tool/changed] [tool/removed] [tool/edited]}")
	equal(t, content("removed"), removed.Content)
	equal(t, content("changed"), tool("changed", "first turn"))
	equal(t, content("edited"), tool("edited", "the user's"))

	equal(t, undo(), "{[tool/changed] [] []}")
	equal(t, content("changed"), changed.Content)
	equal(t, lo.Must(b.AI.Status(b.id)).UndoableTurn, "")
}

func TestAClosedEnvironmentShowsTheAIOnlyStatuses(t *testing.T) {
	b := newBench(t)
	production := lo.Must(b.Environments.Create(b.id, "production"))
	lo.Must0(b.Environments.SetVariables(b.id, production.ID, nil, map[string]string{"HOST": "inner-host"}))
	test := storage.Test{ItemID: b.create("a", `echo "$HOST"`).ID, Environment: "production", Call: draft.Call{Inputs: `{"v":"inner-input"}`}}

	denied := lo.Must(lo.Must(b.assistant().Test(t.Context(), "tool", "a", app.Order{Test: test})).Wait())
	equal(t, strings.HasPrefix(denied.Message, "Environment 'production' is closed to the AI."), true)
	form := lo.Must(b.Tests.FormOfRun(b.id, denied.ID))
	equal(t, form.Ready, false)
	run := b.run(form.Test)
	equal(t, run.Stdout, "inner-host\n")

	seen := func() string {
		return fmt.Sprint(lo.Must(b.assistant().Run(run.ID)), lo.Must(b.assistant().Runs()), lo.Must(b.assistant().Survey()))
	}
	equal(t, strings.Contains(seen(), "passed") && !strings.Contains(seen(), "inner-"), true)
	lo.Must0(b.Environments.SetOpenToAI(b.id, production.ID, true))
	equal(t, strings.Contains(seen(), "inner-host"), true)
	lo.Must0(b.Environments.Delete(b.id, production.ID))
	equal(t, strings.Contains(seen(), "inner-"), false)
}

func TestATokenReachesItsOwnCompositionUntilItIsReplaced(t *testing.T) {
	b := newBench(t)
	other := lo.Must(b.EnsureComposition("other")).ID
	token := lo.Must(b.Token(b.id, storage.PurposeAuthor))
	equal(t, lo.Must(b.Token(b.id, storage.PurposeAuthor)), token)
	equal(t, b.Admits(b.id, storage.PurposeAuthor, token), true)
	equal(t, b.Admits(other, storage.PurposeAuthor, token) || b.Admits(other, storage.PurposeAuthor, ""), false)
	lo.Must(b.ReplaceToken(b.id, storage.PurposeAuthor))
	equal(t, b.Admits(b.id, storage.PurposeAuthor, token), false)
}
