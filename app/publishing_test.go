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

func (b bench) plan() app.Plan { return lo.Must(b.Publishing.Plan(b.id)) }

func (b bench) publishOnly(items ...storage.Revision) error {
	return b.Publishing.Publish(b.id, lo.Map(items, func(item storage.Revision, _ int) app.Pick {
		return app.Pick{ItemID: item.ID, Revision: item.Revision}
	}))
}

func (b bench) published() string {
	return strings.Join(lo.Map(lo.Must(b.Publishing.Published(b.id)), func(head storage.Head, _ int) string {
		return fmt.Sprintf("%s@%d", head.Name, head.Revision)
	}), " ")
}

func (b bench) retype(item storage.Revision, content draft.JSON) storage.Revision {
	return lo.Must(b.Items.Save(b.id, item.ID, item.Revision, content)).Latest
}

func TestAPlanShowsEachChangeAndItsCases(t *testing.T) {
	b := newBench(t)
	edited, gone, same := b.create("edited", "echo one"), b.create("gone", "true"), b.create("same", "true")
	lo.Must0(b.Publishing.Publish(b.id, b.plan().Picks()))
	edited = b.retype(edited, tool("edited", "echo two").Object().With("cases", `[{"name":"runs"}]`).JSON())
	lo.Must(b.Items.Remove(b.id, gone.ID))
	b.retype(b.retype(same, tool("same", "false")), same.Content)
	lo.Must(b.Items.Remove(b.id, b.create("unseen", "true").ID))
	b.create("new", "true")

	changes := b.plan().Changes
	equal(t, fmt.Sprint(lo.Map(changes, func(c app.PlannedChange, _ int) string { return c.Change + ":" + c.Name })), "[changed:edited added:new removed:gone]")
	equal(t, strings.Contains(lo.Must(changes[0].Diff()), "\n-scriptTemplate: echo one\n+scriptTemplate: echo two\n"), true)
	equal(t, strings.Contains(lo.Must(changes[2].Diff()), "\n-name: gone\n"), true)
	equal(t, changes[0].Cases == 1 && changes[0].Mark == nil, true)
	b.run(storage.Test{ItemID: edited.ID, Cases: true})
	equal(t, b.plan().Changes[0].Mark.Passed, 1)

	lo.Must0(b.Publishing.Publish(b.id, b.plan().Picks()))
	equal(t, b.published(), "edited@2 same@1 new@1")
	equal(t, len(b.plan().Changes), 0)
}

func TestPublishingIsAllOrNothing(t *testing.T) {
	b := newBench(t)
	good, bad := b.create("good", "true"), b.create("bad", "echo '")
	refused(t, b.publishOnly(good, bad), "tool/bad: scriptTemplate")
	later := b.retype(good, tool("good", "echo unreviewed"))
	refused(t, b.publishOnly(good), "tool/good has changed since you looked")
	equal(t, b.published(), "")

	lo.Must0(b.publishOnly(later))
	lo.Must(b.Items.Rename(b.id, good.ID, "renamed"))
	refused(t, b.publishOnly(b.create("good", "true")), "Another published item has this name")
	equal(t, b.published(), "good@2")
}

func TestTypingDoesNotFoldAPublishedRevisionAway(t *testing.T) {
	b := newBench(t)
	item := b.retype(b.create("try", "true"), tool("try", "echo live"))
	lo.Must0(b.publishOnly(item))
	b.retype(item, tool("try", "echo half"))
	equal(t, lo.Must(b.Items.Get(b.id, item.ID, item.Revision)).Content, item.Content)
}
