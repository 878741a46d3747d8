package app_test

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"draftbench/app"
	"draftbench/runner"
	"draftbench/runner/draft"
	"draftbench/storage"
	"draftbench/storage/seal"
)

func TestMain(m *testing.M) {
	if home := os.Getenv(doomedHome); home != "" {
		runUntilKilled(home)
	}
	_ = os.Setenv(seal.PlaceVariable, "file")
	m.Run()
}

// bench is an open workbench with one composition, in a store of its own.
type bench struct {
	*app.Workbench
	t    *testing.T
	home string
	id   string
}

func newBench(t *testing.T) bench { return openBench(t, t.TempDir()) }

func openBench(t *testing.T, home string) bench {
	w := lo.Must(app.OpenAt(home, runner.Options{}))
	t.Cleanup(func() { _ = w.Close() })
	return bench{w, t, home, lo.Must(w.EnsureComposition("demo")).ID}
}

func tool(name, script string) draft.JSON {
	return draft.JSON(fmt.Sprintf(`{"kind":"tool","name":%q,"description":"A test.","parameters":[{"name":"v"}],"scriptTemplate":%s}`,
		name, draft.String(script)))
}

func (b bench) create(name, script string) storage.Revision {
	return lo.Must(b.Items.Create(b.id, tool(name, script)))
}

func (b bench) start(test storage.Test) *app.Launch {
	return lo.Must(b.Start(b.t.Context(), app.Order{CompositionID: b.id, Test: test}))
}

func (b bench) run(test storage.Test) draft.Run { return lo.Must(b.start(test).Wait()) }

func (b bench) assistant() app.Assistant { return lo.Must(b.Assist(b.id)) }

func (b bench) names() string {
	var names []string
	for _, head := range lo.Must(b.Items.List(b.id)) {
		names = append(names, head.Name)
	}
	return strings.Join(names, " ")
}

func (b bench) until(what string, holds func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.t.Fatalf("gave up waiting for %s", what)
		}
	}
}

func (b bench) untilEnded(runID string) (run draft.Run) {
	b.t.Helper()
	b.until("the run to end", func() bool {
		run = lo.Must(b.Runs.Get(b.id, runID))
		return run.Status != draft.StatusRunning
	})
	return run
}

func (b bench) untilShown(runID, text string) {
	b.t.Helper()
	b.until(text, func() bool { return strings.Contains(string(lo.Must(b.Runs.Output(b.id, runID, 0)).Data), text) })
}

// events returns the payloads of one event from now on.
func events[T any](b bench, name string) <-chan T {
	payloads := make(chan T, 1000)
	b.t.Cleanup(b.Listen(func(got string, payload json.RawMessage) {
		if got == name {
			var decoded T
			lo.Must0(json.Unmarshal(payload, &decoded))
			payloads <- decoded
		}
	}))
	return payloads
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func refused(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func errorOf[T any](_ T, err error) error { return err }
