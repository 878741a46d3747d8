package faults

import (
	"context"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/samber/lo"

	"draftbench/app"
	"draftbench/runner/draft"
	"draftbench/storage"
)

// progress counts one kind of write. The store must have done, or else tried, whole.
type progress struct{ tried, done, cutOff int }

func (p *progress) attempt(write func(n int) bool) bool {
	p.tried++
	if !write(p.tried) {
		p.cutOff++
		return false
	}
	p.done = p.tried
	return true
}

// settle holds what the store has against what was acknowledged, and goes on from there.
func (p *progress) settle(t *testing.T, what string, stored []int) {
	t.Helper()
	if found := lo.Uniq(stored); len(found) != 1 || found[0] != p.done && found[0] != p.tried {
		t.Fatalf("%s %d was acknowledged and %d tried, but the store has %v", what, p.done, p.tried, stored)
	}
	p.done = stored[0]
}

// An import of this many numbered items is too large for one of Badger's transactions.
const importedItems = 24

func numbered(name string, n int) object {
	item := tool(name, fmt.Sprint("echo number ", n, " {{v}}"))
	item["description"] = strings.Repeat(fmt.Sprint(n%10), 30_000+n%3*15_000)
	return item
}

// numbersOf returns the number of each item that is whole.
func numbersOf(w *app.Workbench, id string, heads []storage.Head) []int {
	return lo.Map(heads, func(head storage.Head, _ int) int {
		content := lo.Must(w.Items.Get(id, head.ID, head.Revision)).Content
		n := lo.Must(strconv.Atoi(regexp.MustCompile(`number (\d+)`).FindStringSubmatch(string(content))[1]))
		return lo.Ternary(content.Object().Get("description").Text() == numbered("", n)["description"], n, -1)
	})
}

func TestKillsLoseNothingThatWasAcknowledged(t *testing.T) {
	t.Parallel()
	m, random := newMachine(t), rand.New(rand.NewPCG(1, 2))
	var saves, imports, publishes progress
	importNext := func(ctx context.Context) bool {
		return imports.attempt(func(n int) bool {
			// Half of the names change, so that an import also adds and removes.
			items := lo.Times(importedItems, func(i int) string { return text(numbered(fmt.Sprint("t", i+n%2*importedItems/2), n)) })
			path := m.write("items.yaml", strings.Join(items, "\n---\n"))
			return m.command(ctx, "import", path, "-c", "files", "--replace", "--prune").Run() == nil
		})
	}
	publishNext := func(ctx context.Context) bool {
		publishes.tried = imports.done - 1
		return publishes.attempt(func(int) bool { return m.command(ctx, "publish", "-c", "files").Run() == nil })
	}
	began := time.Now()
	if !importNext(t.Context()) || !publishNext(t.Context()) {
		t.Fatal("importing and publishing fail even when left alone")
	}
	cycle := time.Since(began)
	m.run("import", m.write("hang.json", text(tool("hang", `setsid sleep 600 & cat {{v_file}}; sleep 601`))), "-c", "ai")
	m.open(func(w *app.Workbench) { lo.Must0(w.Settings.SetHistoryLimit(storage.MaxHistoryLimit)) })

	rounds, ran := scale(4, 100), 0
	for round := range rounds {
		// Each is killed at a moment of its own, so that the other may have to take over the store.
		moment := func() time.Duration { return time.Duration(random.Float64() * 1.5 * float64(cycle)) }
		ai, passed := m.serve("mcp", "-c", "ai"), []string{}
		saveNext := func() bool {
			return saves.attempt(func(n int) bool {
				return strings.HasPrefix(ai.call("upsert_item", object{"item": numbered("saved", n)}), "VALID")
			})
		}
		if !saveNext() {
			t.Fatal("saving fails even when left alone")
		}
		var work sync.WaitGroup
		work.Go(func() {
			ai.call("test_tool", object{"name": "hang", "params": object{"v": fmt.Sprint("hang ", round)}})
		})
		m.awaitProcess("^sleep 601")

		commands, killCommand := context.WithTimeout(t.Context(), moment())
		killer := time.AfterFunc(moment(), func() { _ = ai.cmd.Process.Kill() })
		work.Go(func() {
			for importNext(commands) && publishNext(commands) { //nolint:revive // the condition does the work
			}
			if commands.Err() == nil {
				t.Error("a command failed that was not killed")
			}
		})
		for saveNext() {
			v := fmt.Sprint(saves.done)
			if !strings.HasPrefix(ai.call("test_tool", object{"name": "saved", "params": object{"v": v}}), "PASSED") {
				break
			}
			passed = append(passed, v)
		}
		if killer.Stop() {
			t.Fatal("a call failed before the kill")
		}
		work.Wait()
		killCommand()
		ai.kill()
		m.awaitNoProcess()

		m.open(func(w *app.Workbench) {
			id := lo.Must(w.CompositionNamed("files")).ID
			stored, published := numbersOf(w, id, lo.Must(w.Items.List(id))), numbersOf(w, id, lo.Must(w.Publishing.Published(id)))
			if len(stored) != importedItems || len(published) != importedItems {
				t.Fatalf("%d items are stored and %d published", len(stored), len(published))
			}
			imports.settle(t, "import", stored)
			publishes.settle(t, "publication", published)
			id = lo.Must(w.CompositionNamed("ai")).ID
			saves.settle(t, "save", numbersOf(w, id, []storage.Head{lo.Must(w.ItemNamed(id, "tool", "saved")).Head}))
			checkRuns(t, lo.Must(w.Runs.List(id)), passed, fmt.Sprint("hang ", round))
		})
		ran += len(passed)
	}
	if left := lo.Keys(files(m.tmp)); len(left) > 0 {
		t.Errorf("temporary files are left: %q", left)
	}
	t.Logf("%d rounds, %d runs; saves %+v, imports %+v, publications cut off %d", rounds, ran, saves, imports, publishes.cutOff)
}

func checkRuns(t *testing.T, rows []storage.Row, passed []string, hung string) {
	t.Helper()
	byValue := lo.GroupBy(rows, func(row storage.Row) string { return row.Inputs.Object().Get("v").Text() })
	for _, v := range passed {
		if found := byValue[v]; len(found) != 1 || found[0].Status != draft.StatusPassed {
			t.Fatalf("run %s passed, and the history has %v", v, found)
		}
	}
	if found := byValue[hung]; len(found) != 1 || found[0].Status != draft.StatusError || found[0].Summary != draft.ErrInterrupted.Error() {
		t.Fatalf("a run was cut off, and the history has %v", found)
	}
	if slices.ContainsFunc(rows, func(row storage.Row) bool { return row.Status == draft.StatusRunning }) {
		t.Fatal("a run is still running")
	}
}
