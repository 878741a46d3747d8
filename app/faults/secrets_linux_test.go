package faults

import (
	"compress/gzip"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/samber/lo"

	"draftbench/app"
	"draftbench/runner/draft"
)

// spellings returns a mark as it is, in hex and UTF-16, and in base64 once or twice, wherever it begins.
func spellings(mark string) []string {
	inBase64 := func(text string, _ int) (forms []string) {
		for skip := range 3 {
			whole := text[skip:]
			forms = append(forms, base64.StdEncoding.EncodeToString([]byte(whole[:len(whole)/3*3])))
		}
		return forms
	}
	once := inBase64(mark, 0)
	return lo.Flatten([][]string{
		{mark, hex.EncodeToString([]byte(mark)), strings.Join(strings.Split(mark, ""), "\x00")}, once, lo.FlatMap(once, inBase64),
	})
}

// find returns the text around the first spelling of a mark, if there is one.
func find(text, mark string) string {
	for _, spelling := range spellings(mark) {
		if at := strings.Index(text, spelling); at >= 0 {
			return text[max(0, at-200):min(len(text), at+80)]
		}
	}
	return ""
}

func TestNoSecretIsAnywhere(t *testing.T) {
	t.Parallel()
	const importedMark = "Im8gT5aKx3VnB6"
	m := newMachine(t)
	m.installKinds()
	var mu sync.Mutex
	places := map[string]string{}
	note := func(place string, texts ...string) {
		mu.Lock()
		defer mu.Unlock()
		places[place] += strings.Join(texts, "\n") + "\n"
	}
	noteFiles := func(place, dir string) { note(place, lo.Values(files(dir))...) }

	m.open(func(w *app.Workbench) {
		defer w.Listen(func(_ string, payload json.RawMessage) { note("events", string(payload)) })()
		id, ai, agent := lo.Must(w.CompositionNamed("demo")).ID, m.serve("mcp", "-c", "demo"), m.serve("serve", "-c", "demo")
		ask := func(place string, s server, tool string, arguments any) string {
			whole, text, err := s.ask(tool, arguments)
			lo.Must0(err)
			note(place, whole)
			return text
		}
		for _, k := range kinds {
			// The last is a secret that was pasted in as an input.
			for _, v := range []string{"fail", plainMark + " p/w+" + passwordMark} {
				tool, arguments := k.test(v)
				summary := ask("the AI's answers", ai, tool, arguments)
				served := ask("served answers", agent, k.name, k.inputs(v))
				if v != "fail" {
					matches(t, summary, `^PASSED.*\[redacted\]`)
					matches(t, served, plainMark+`.*\[redacted\]`)
				}
			}
		}
		ask("the AI's answers", ai, "exec_code", object{"code": "throw context.getCredential('a').password", "credentials": object{"a": "LOGIN"}})
		for _, tool := range []string{"run_cases", "get_composition", "validate_composition", "list_test_runs"} {
			ask("the AI's answers", ai, tool, object{})
		}
		note("the terminal",
			m.try("", "run", "-c", "demo", "tool"), m.try("", "run", "-c", "demo", "http", "--json"), m.try("", "tools", "-c", "demo", "--json"),
			m.try("", "test", "-c", "demo", "--jobs", "4", "--junit", m.write("reports/junit.xml", "")),
			m.try("", "run", "-c", "demo", "openapi", "--var", "WEB=http://bad host"), m.try("", "secret", "list", "-c", "demo", "--json"),
			m.try("", "run", "inner.json", "--secrets", m.write("bad.env", `KEY="`+keyMark)),
			m.try("", "run", "inner.json", "--secrets", m.write("bad.json", `{"KEY":`+keyMark+`}`)),
			m.try("", "secret", "set", "KEY="+keyMark, "-c", "demo"),
			m.try("", "import", "-c", "demo", m.write("mcp.json", text(object{"mcpServers": object{
				"imported": object{"command": "true", "env": object{"API_TOKEN": importedMark}},
			}}))))

		for _, row := range append(lo.Must(w.Runs.List(id)), lo.Must(w.Runs.ListServed(id))...) {
			ask("the AI's answers", ai, "get_test_run", object{"runId": row.ID})
			command, _ := w.Runs.Command(id, row.ID)
			form, _ := w.Tests.FormOfRun(id, row.ID)
			proposed, _ := w.Cases.Propose(id, row.ID)
			note("the window", text(row), text(lo.Must(w.Runs.Get(id, row.ID))), command, text(form), text(proposed))
			note("logs", text(lo.Must(w.Runs.Output(id, row.ID, 0))))
			if row.ItemName == "tool" && row.Status == draft.StatusPassed {
				_, _ = w.Cases.Save(id, row.ID, fmt.Sprint("saved ", row.ID), []string{"stdout", "stderr"}) // or it is refused, which leaks nothing
			}
		}
		noteFiles("the open data folder", m.home)
		ai.end()
		agent.end()
	})
	noteFiles("the closed data folder", m.home)
	noteFiles("reports", m.path("reports"))
	m.run("export", "exports/folder", "-c", "demo")
	m.run("export", "exports/pack.json", "--pack", "-c", "demo")
	noteFiles("exports", m.path("exports"))
	m.run("backup", "backup")
	backup := lo.Must(os.Open(m.path("backup")))
	defer backup.Close()
	note("a backup", string(lo.Must(io.ReadAll(lo.Must(gzip.NewReader(backup))))))

	for place, contents := range places {
		if find(contents, plainMark) == "" {
			t.Errorf("%s: not even the variable is found there", place)
		}
		for _, mark := range []string{keyMark, passwordMark, basicMark, inheritedMark, fetchedMark, importedMark} {
			if around := find(contents, mark); around != "" {
				t.Errorf("%s: %s is in %q", place, mark, around)
			}
		}
	}
	if left := lo.Keys(files(m.tmp)); len(left) > 0 {
		t.Errorf("temporary files are left: %q", left)
	}
}
