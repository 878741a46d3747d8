package app_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/samber/lo"

	"draftbench/app"
	"draftbench/runner"
	"draftbench/runner/draft"
	"draftbench/storage"
)

const slow = "echo began; sleep 600"

func TestARunIsAnnouncedAtItsStartAndItsEnd(t *testing.T) {
	b := newBench(t)
	runs, output := events[app.RunEvent](b, app.EventRun), events[app.RunRef](b, app.EventOutput)
	row := lo.Must(b.Tests.Start(b.id, storage.Test{ItemID: b.create("a", slow).ID}))

	equal(t, (<-runs).Run.Summary, "Running…")
	equal(t, <-output, app.RunRef{CompositionID: b.id, RunID: row.ID})
	b.untilShown(row.ID, "began")
	refused(t, b.Runs.Delete(b.id, row.ID), "Stop the run")
	b.Runs.Stop(row.ID)

	ended := (<-runs).Run
	equal(t, ended.ID, row.ID)
	equal(t, ended.Summary, "The test run was interrupted.")
	equal(t, lo.Must(b.Runs.Get(b.id, row.ID)).Stdout, "began\n")
	lo.Must0(b.Runs.Delete(b.id, row.ID))
	equal(t, len(lo.Must(b.Runs.List(b.id))), 0)
}

func TestHistoryIsCappedButKeepsARunningRun(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	long := b.start(storage.Test{ItemID: b.create("long", slow).ID})
	quick := storage.Test{ItemID: b.create("quick", "echo hi").ID}
	first := b.run(quick)
	for range storage.MinHistoryLimit {
		b.run(quick)
	}
	equal(t, len(lo.Must(b.Runs.List(b.id))), storage.MinHistoryLimit+1)
	refused(t, errorOf(b.Runs.Get(b.id, first.ID)), "Run not found")

	lo.Must0(b.Close())
	b = openBench(t, b.home)
	rows := lo.Must(b.Runs.List(b.id))
	equal(t, len(rows), storage.MinHistoryLimit)
	equal(t, rows[len(rows)-1].ID, long.Started.ID)
	b.untilShown(rows[0].ID, "hi\n")

	refused(t, b.Settings.SetHistoryLimit(1), "from 50 to 5000")
	lo.Must0(b.Settings.SetHistoryLimit(60))
	b.run(quick)
	equal(t, len(lo.Must(b.Runs.List(b.id))), storage.MinHistoryLimit+1)
}

func TestARunWorksInItsSubjectOrElseInTheCompositionsFolder(t *testing.T) {
	b := newBench(t)
	folder := func(name string) string {
		dir := filepath.Join(t.TempDir(), name)
		lo.Must0(os.Mkdir(dir, 0o700))
		return dir
	}
	lo.Must(b.Compositions.Save(storage.Composition{ID: b.id, Name: "demo", Dir: folder("own")}))
	subject := lo.Must(b.Subjects.Save(storage.Subject{Path: folder("repo")}))
	test := storage.Test{ItemID: b.create("a", `basename "$PWD"`).ID}
	equal(t, b.run(test).Stdout, "own\n")
	test.SubjectID = subject.ID
	equal(t, b.run(test).Stdout, subject.Name+"\n")

	lo.Must0(b.Subjects.Remove(subject.ID))
	lo.Must(os.Stat(subject.Path))
	equal(t, lo.Must(b.Subjects.Save(storage.Subject{Path: subject.Path})).ID, 2)
	refused(t, errorOf(b.Tests.Start(b.id, test)), "Subject not found: 1")
}

func TestARunIsRepeatedInTheFolderThatItsCommandWasGiven(t *testing.T) {
	b := newBench(t)
	item, dir := b.create("a", `basename "$PWD"`), t.TempDir()
	first := lo.Must(lo.Must(b.assistant().Test(t.Context(), item.Kind, item.Name, app.Order{Test: storage.Test{Dir: dir}})).Wait())
	equal(t, b.run(lo.Must(b.Tests.FormOfRun(b.id, first.ID)).Test).Stdout, filepath.Base(dir)+"\n")
	equal(t, strings.Contains(lo.Must(b.Runs.Command(b.id, first.ID)), " --dir "), true)
	equal(t, lo.Must(b.Tests.Form(b.id, item.ID)).Test.Dir, "")
}

func TestTheFormRemembersAllButSecrets(t *testing.T) {
	b := newBench(t)
	lo.Must0(b.Environments.SetSecret(b.id, "", "KEY", `"top-secret"`))
	item := lo.Must(b.Items.Create(b.id, `{"kind":"tool","name":"a","scriptTemplate":"echo",
		"parameters":[{"name":"n","type":"integer","required":true},{"name":"key"},{"name":"size","default":"s"}]}`))

	form := lo.Must(b.Tests.Form(b.id, item.ID))
	equal(t, form.Ready, false)
	equal(t, b.Tests.ParseInputs(form.Contract.Inputs, nil).Errors["n"], "Required.")

	form.Test.Call.Inputs = b.Tests.ParseInputs(form.Contract.Inputs, map[string]string{"n": "9007199254740993", "key": ""}).Inputs
	run := b.untilEnded(lo.Must(b.Tests.Start(b.id, form.Test)).ID)
	equal(t, lo.Must(b.Runs.Command(b.id, run.ID)), `draftbench run -c demo tool/a --inputs '{"n":9007199254740993,"key":"","size":"s"}'`)
	form = lo.Must(b.Tests.Form(b.id, item.ID))
	equal(t, fmt.Sprint(form.Ready, form.Texts), "true map[key: n:9007199254740993]")

	form.Test.Call.Inputs = `{"n":1,"key":"top-secret"}`
	run = b.untilEnded(lo.Must(b.Tests.Start(b.id, form.Test)).ID)
	for _, form := range []app.TestForm{lo.Must(b.Tests.Form(b.id, item.ID)), lo.Must(b.Tests.FormOfRun(b.id, run.ID))} {
		equal(t, fmt.Sprint(form.Ready, form.Masked, form.Texts["key"] == ""), "false [key] true")
	}
}

func TestAnotherProcessWatchesAndStopsARun(t *testing.T) {
	owner := newBench(t)
	watcher := openBench(t, owner.home)
	runs := events[app.RunEvent](watcher, app.EventRun)
	launch := owner.start(storage.Test{ItemID: owner.create("a", slow).ID})

	id := (<-runs).Run.ID
	watcher.untilShown(id, "began")
	equal(t, lo.Must(watcher.Runs.List(watcher.id))[0].Status, draft.StatusRunning)
	watcher.Runs.Stop(id)
	equal(t, lo.Must(launch.Wait()).Message, draft.ErrInterrupted.Error())
}

const doomedHome = "DRAFTBENCH_TEST_DOOMED_HOME"

// runUntilKilled is the whole life of the process that the next test starts.
func runUntilKilled(home string) {
	w := lo.Must(app.OpenAt(home, runner.Options{}))
	id := lo.Must(w.CompositionNamed("demo")).ID
	item := lo.Must(w.Items.Create(id, tool("a", "echo began; while sleep 0.1; do echo >&2 || exit; done")))
	lo.Must(lo.Must(w.Start(context.Background(), app.Order{CompositionID: id, Test: storage.Test{ItemID: item.ID}})).Wait())
	os.Exit(1)
}

func TestARunWhoseProcessIsKilledIsInterruptedAndKeepsItsOutput(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	runs := events[app.RunEvent](b, app.EventRun)
	doomed := exec.Command(os.Args[0])
	doomed.Env = append(os.Environ(), doomedHome+"="+b.home)
	lo.Must0(doomed.Start())
	id := (<-runs).Run.ID
	b.until("a checkpoint", func() bool { return lo.Must(b.Runs.Get(b.id, id)).Stdout != "" })
	lo.Must0(doomed.Process.Kill())
	_ = doomed.Wait()

	run := b.untilEnded(id)
	equal(t, run.Message+" "+run.Stdout, "The test run was interrupted. began\n")
	b.untilShown(id, "began")
}

func TestASecretIsUsableAndIsInNoFile(t *testing.T) {
	const secret = "p@ss w/9+Zq"
	b := newBench(t)
	lo.Must0(b.Environments.SetSecret(b.id, "", "KEY", draft.String(secret)))
	lo.Must0(b.Environments.SetVariables(b.id, "default", nil, map[string]string{"WHO": "bob"}))
	refused(t, b.Environments.SetSecret(b.id, "", "a.b", `"x"`), "must begin with a letter")
	refused(t, b.Environments.Delete(b.id, "default"), "cannot be renamed or deleted")
	test := storage.Test{ItemID: b.create("a", `echo "$WHO ${#KEY} $KEY" {{v}}`).ID}
	test.Call.Inputs = draft.Object{{Name: "v", Value: draft.String(secret)}}.JSON()
	equal(t, b.untilEnded(lo.Must(b.Tests.Start(b.id, test)).ID).Stdout, "bob 11 [redacted] [redacted]\n")

	lo.Must0(b.Close())
	lo.Must0(filepath.WalkDir(b.home, func(path string, entry os.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() && strings.Contains(string(lo.Must(os.ReadFile(path))), secret) {
			t.Errorf("%s holds the secret", path)
		}
		return err
	}))
}

func TestTheCommandOfARunNamesItsTool(t *testing.T) {
	b := newBench(t)
	item := lo.Must(b.Items.Create(b.id, `{"kind":"handler","name":"api"}`))
	run := b.run(storage.Test{ItemID: item.ID, Call: draft.Call{Tool: "list pets", Force: true}})
	equal(t, lo.Must(b.Runs.Command(b.id, run.ID)), `draftbench run -c demo handler/api --tool 'list pets' --force`)
}
