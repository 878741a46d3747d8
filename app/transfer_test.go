package app_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/samber/lo"

	"draftbench/app"
	"draftbench/runner/draft"
	"draftbench/storage"
	"draftbench/storage/files"
)

func writeFile(folder, name, text string) string {
	path := filepath.Join(folder, name)
	lo.Must0(os.WriteFile(path, []byte(text), 0o600))
	return path
}

func (b bench) itemNames() string {
	return fmt.Sprint(lo.Map(lo.Must(b.Items.List(b.id)), func(head storage.Head, _ int) string { return head.Name }))
}

func (b bench) differences() string {
	return fmt.Sprint(lo.Map(lo.Must(b.Files.Compare(b.id)).Differences, func(d files.Difference, _ int) string {
		return d.Item + lo.Ternary(d.FileChanged, ":file", ":store")
	}))
}

func TestPlanningAnImportChangesNothing(t *testing.T) {
	b, folder := newBench(t), t.TempDir()
	writeFile(folder, "a.yaml", "{kind: composition, name: fresh}\n---\n{kind: tool, name: a}")
	plan := lo.Must(b.Files.PlanImport(app.ImportRequest{Path: folder}))
	if plan.Composition.Name != "fresh" || plan.Composition.ID != "" || fmt.Sprint(plan.Added) != "[tool/a]" {
		t.Errorf("the plan is %+v", plan)
	}
	if _, err := b.CompositionNamed("fresh"); !storage.IsNotFound(err) {
		t.Errorf("the composition was created: %v", err)
	}
}

func TestImportAsksBeforeItOverwrites(t *testing.T) {
	b, folder := newBench(t), t.TempDir()
	request := app.ImportRequest{Path: folder, Name: "demo"}
	const about = "{kind: composition, description: %s, environments: {prod: {variables: {A: %[1]s, B: b}}}}\n---\n{kind: tool, name: a, n: %[1]s}"
	writeFile(folder, "all.yaml", fmt.Sprintf(about, "one"))
	lo.Must(b.Files.Import(request))
	lo.Must0(b.Environments.SetSecret(b.id, "prod", "KEY", `"kept"`))

	writeFile(folder, "all.yaml", fmt.Sprintf(about, "two"))
	writeFile(folder, "b.yaml", "{kind: tool, name: b}")
	if diff := cmp.Diff([]string{"the description", "variable A of prod", "tool/a"}, lo.Must(b.Files.PlanImport(request)).Replaced); diff != "" {
		t.Error(diff)
	}
	versions := lo.Must(b.Files.PlanImport(request)).Differences
	equal(t, len(versions), 2) // the composition's own document, and the item
	equal(t, versions[1].Stored+versions[1].OnDisk, `{"kind":"tool","name":"a","n":"one"}{"kind":"tool","name":"a","n":"two"}`)
	if _, err := b.Files.Import(request); err == nil || b.itemNames() != "[a]" || lo.Must(b.CompositionNamed("demo")).Description != "one" {
		t.Errorf("without consent: %v, and the items are %s", err, b.itemNames())
	}

	request.Replace = true
	lo.Must(b.Files.Import(request))
	prod := lo.Must(b.Environment(b.id, "prod"))
	if prod.Variables["A"] != "two" || prod.OpenToAI || len(prod.Secrets) != 1 || lo.Must(b.ItemNamed(b.id, "tool", "a")).Revision != 2 {
		t.Errorf("with consent the environment is %+v", prod)
	}
}

func TestPruneSparesWhatNeverHadAFile(t *testing.T) {
	b, folder, clone := newBench(t), t.TempDir(), t.TempDir()
	a := writeFile(folder, "a.yaml", "{kind: tool, name: a}")
	writeFile(folder, "b.yaml", "{kind: tool, name: b}")
	lo.Must(b.Files.Import(app.ImportRequest{Path: folder, Name: "demo"}))
	lo.Must(b.Items.Create(b.id, `{"kind":"tool","name":"unsaved"}`))

	lo.Must(b.Files.Import(app.ImportRequest{Path: a, Name: "demo", Prune: true}))
	if got := b.itemNames(); got != "[a b unsaved]" {
		t.Errorf("after one file the items are %s", got)
	}
	writeFile(clone, "a.yaml", "{kind: tool, name: a}")
	lo.Must(b.Files.Import(app.ImportRequest{Path: clone, Name: "demo", Prune: true}))
	if got := b.itemNames(); got != "[a unsaved]" {
		t.Errorf("after a folder the items are %s", got)
	}
}

func TestImportedCredentials(t *testing.T) {
	b, folder := newBench(t), t.TempDir()
	lo.Must(b.Files.Export(app.ExportRequest{CompositionID: b.id, Path: folder}))
	const configuration = `{"mcpServers": {"s": {"command": "x", "env": {"TOKEN": %q}}}}`
	elsewhere := t.TempDir()
	request := app.ImportRequest{Path: writeFile(elsewhere, "mcp.json", fmt.Sprintf(configuration, "hunter2")), Name: "demo"}
	done := lo.Must(b.Files.Import(request))
	imported := lo.Must(b.Environment(b.id, app.ImportedEnvironment))
	if imported.OpenToAI || len(imported.Secrets) != 1 || done.Composition.Folder != folder ||
		strings.Contains(string(lo.Must(b.ItemNamed(b.id, draft.KindHandler, "s")).Content), "hunter2") {
		t.Errorf("got %+v and %+v", imported, done)
	}

	lo.Must(b.Files.Import(request)) // the same value replaces nothing
	writeFile(elsewhere, "mcp.json", fmt.Sprintf(configuration, "hunter3"))
	if _, err := b.Files.Import(request); !strings.Contains(fmt.Sprint(err), "secret S_TOKEN of imported") {
		t.Errorf("another value gave %v", err)
	}
}

func TestCompare(t *testing.T) {
	b, folder := newBench(t), t.TempDir()
	want := func(differences string) {
		t.Helper()
		if got := b.differences(); got != differences {
			t.Errorf("got %s, want %s", got, differences)
		}
	}
	a := lo.Must(b.Items.Create(b.id, `{"kind":"tool","name":"a"}`))
	lo.Must(b.Items.Create(b.id, `{"kind":"tool","name":"b"}`))
	want("[]") // it has no folder
	export := app.ExportRequest{CompositionID: b.id, Path: folder}
	lo.Must(b.Files.Export(export))
	want("[]")

	lo.Must(b.Items.Rename(b.id, a.ID, "c"))
	lo.Must0(b.Environments.SetVariables(b.id, "", nil, map[string]string{"A": "a"}))
	writeFile(folder, "b.yaml", "{kind: tool, name: b, timeout: 1s}")
	const all = "[composition:store tool/a:store tool/b:file tool/c:store]"
	want(all)
	lo.Must(b.Files.PlanExport(export))
	want(all)

	lo.Must(b.Files.Export(export))
	want("[tool/b:file]")
	lo.Must(b.Files.Import(app.ImportRequest{Path: folder, Name: "demo", Replace: true}))
	want("[]")
}

func TestAWorkingDirectoryThatHoldsTheExportIsWrittenAsRelative(t *testing.T) {
	b, repository := newBench(t), lo.Must(filepath.EvalSymlinks(t.TempDir()))
	composition := lo.Must(b.Composition(b.id))
	composition.Dir = repository
	lo.Must(b.Compositions.Save(composition))

	for folder, want := range map[string]string{filepath.Join(repository, "agent", "tools"): "../..", t.TempDir(): repository} {
		lo.Must(b.Files.Export(app.ExportRequest{CompositionID: b.id, Path: folder}))
		if got := lo.Must(files.Read(folder)).Dir; got != want {
			t.Errorf("the files in %s have the dir %q, want %q", folder, got, want)
		}
		if got := b.differences(); got != "[]" {
			t.Errorf("after the export these differ: %s", got)
		}
		if got := lo.Must(b.Files.Import(app.ImportRequest{Path: folder})).Composition.Dir; got != repository {
			t.Errorf("importing them again made the dir %q", got)
		}
	}
}

func TestExportingElsewhereSaysThatARelativeDirMoves(t *testing.T) {
	b, home, elsewhere := newBench(t), t.TempDir(), t.TempDir()
	writeFile(home, "composition.yaml", "{kind: composition, dir: work}")
	lo.Must(b.Files.Import(app.ImportRequest{Path: home, Name: "demo"}))
	warnings := func(path string) string {
		return strings.Join(lo.Must(b.Files.PlanExport(app.ExportRequest{CompositionID: b.id, Path: path})).Warnings, "")
	}
	equal(t, warnings(home), "")
	equal(t, strings.Contains(warnings(elsewhere), "will work in "+filepath.Join(elsewhere, "work")), true)
}
