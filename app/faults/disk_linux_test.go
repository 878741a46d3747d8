package faults

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/samber/lo"
)

// mountHome puts the data folder on a disk of 96 MiB, which a shell mounts in a namespace of its own.
func (m *machine) mountHome() (disk string, remount func(options string)) {
	point := m.t.TempDir()
	shell := exec.CommandContext(m.t.Context(), "unshare", "--map-root-user", "--mount", "sh", "-ec",
		`mount -t tmpfs -o size=96m tmpfs "$0"; echo; while read -r options; do mount -o "remount,$options" "$0"; echo; done`, point)
	orders, answers := lo.Must(shell.StdinPipe()), bufio.NewScanner(lo.Must(shell.StdoutPipe()))
	m.t.Cleanup(func() { _ = shell.Wait() })
	if shell.Start() != nil || !answers.Scan() {
		m.t.Skip("this system lets no user mount a disk")
	}
	disk = fmt.Sprintf("/proc/%d/root%s", shell.Process.Pid, point)
	m.home = filepath.Join(disk, "home")
	return disk, func(options string) {
		if _, err := fmt.Fprintln(orders, options); err != nil || !answers.Scan() {
			m.t.Fatal("cannot remount the disk", options)
		}
	}
}

// installDemo stores a tool that prints its word and the length of a secret.
func (m *machine) installDemo(word string) {
	m.t.Helper()
	m.run("import", m.write("demo.json", text(tool("demo", "echo "+word+" ${#KEY}"))), "-c", "demo", "--replace")
	matches(m.t, m.try("sesame", "secret", "set", "KEY", "-c", "demo"), "exit 0$")
}

func TestAFullDiskIsSaidAndDestroysNothing(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	disk, _ := m.mountHome()
	m.installDemo("kept")
	backup := filepath.Join(disk, "backup")
	m.run("backup", backup)
	m.installDemo("changed")
	ai := m.serve("mcp", "-c", "demo")
	matches(t, ai.call("upsert_item", object{"item": tool("fill", `cat /dev/zero > {{v}}; echo done`)}), "^VALID")

	filler := filepath.Join(disk, "filler")
	matches(t, ai.call("test_tool", object{"name": "fill", "params": object{"v": filler}}), "passed.*could not be stored.*the disk is full")
	matches(t, ai.call("upsert_item", object{"item": tool("new", "echo lost")}), "the disk is full")
	m.run("validate", "-c", "demo")
	matches(t, m.try("", "backup", backup, "--force"), "no space left.*exit 2$")
	matches(t, m.try("", "restore", backup, "--replace"), "no space left.*exit 2$")
	m.run("backup", "elsewhere")
	other := newMachine(t)
	other.run("restore", m.path("elsewhere"), "--replace")
	exported := filepath.Join(disk, "export")
	matches(t, other.try("", "export", exported, "-c", "demo"), "no space left.*exit 2$")
	if left := files(exported); len(left) > 0 {
		t.Errorf("an export that failed left %q", left)
	}
	other.env = append(other.env, "TMPDIR="+disk)
	matches(t, other.try("", "run", m.path("demo.json")), "no space left.*exit 2$")
	ai.end()
	matches(t, m.try("", "run", "-c", "demo", "demo"), "the disk is full.*Make room.*exit 2$")

	lo.Must0(os.Remove(filler))
	matches(t, m.run("run", "-c", "demo", "demo"), "^changed 6\n")
	m.run("restore", backup, "--replace")
	matches(t, m.run("run", "-c", "demo", "demo"), "^kept 6\n")
}

func TestAReadOnlyDataFolderIsSaid(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	_, remount := m.mountHome()
	m.installDemo("kept")
	remount("ro")
	for _, command := range []string{"run -c demo demo", "mcp -c demo", "import demo.json -c other"} {
		matches(t, m.try("", strings.Fields(command)...), "read-only file system\nDraftbench must be able to write to its data folder.*exit 2$")
	}
	m.run("run", "demo.json")
	remount("rw")
	matches(t, m.run("run", "-c", "demo", "demo"), "^kept 6\n")
}

func TestADamagedStoreIsSaidKeptAndRestored(t *testing.T) {
	t.Parallel()
	for _, pattern := range []string{"FORMAT", "badger/MANIFEST", "badger/KEYREGISTRY", "badger/*.sst"} {
		t.Run(pattern, func(t *testing.T) {
			m := newMachine(t)
			m.installDemo("kept")
			m.run("backup", "backup")
			path := lo.Must(filepath.Glob(filepath.Join(m.home, pattern)))[0]
			lo.Must0(os.WriteFile(path, bytes.Repeat([]byte("damage"), 50), 0o600))
			byName := func(dir string) map[string]string {
				return lo.OmitByValues(lo.MapKeys(files(dir), func(_, path string) string { return filepath.Base(path) }), []string{""})
			}
			before := byName(filepath.Join(m.home, "badger"))

			matches(t, m.try("", "run", "-c", "demo", "demo"), "the store is damaged.*draftbench restore FILE.*exit 2$")
			matches(t, m.run("restore", "backup", "--replace"), "kept in .*-damaged\n")
			matches(t, m.run("run", "-c", "demo", "demo"), "^kept 6\n")
			if !maps.Equal(before, byName(lo.Must(filepath.Glob(filepath.Join(m.home, "replaced", "*", "badger")))[0])) {
				t.Error("the damaged store was not kept as it was")
			}
		})
	}
}

// spoil changes a byte of the store where it holds some text.
func (m *machine) spoil(text string) {
	for path, contents := range files(m.home) {
		if at := strings.Index(contents, text); at >= 0 {
			file := lo.Must(os.OpenFile(path, syscall.O_WRONLY, 0))
			_, err := file.WriteAt([]byte("?"), int64(at))
			lo.Must0(errors.Join(err, file.Close()))
			return
		}
	}
	m.t.Fatalf("the store does not hold %s", text)
}

func TestALogDamagedAfterACrashIsSalvaged(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.installDemo("old")
	ai := m.serve("mcp", "-c", "demo")
	ai.call("get_item", object{"kind": "tool", "name": "demo"})
	for _, word := range []string{"newer", "newest"} {
		matches(t, ai.call("upsert_item", object{"item": tool("demo", "echo "+word+" ${#KEY}")}), "^VALID")
	}
	ai.kill()
	m.spoil("echo newest")
	matches(t, m.try("", "run", "-c", "demo", "demo"), "the latest writes are missing.*--salvage.*exit 2$")
	matches(t, m.run("restore", "--salvage"), "check your latest work.*Salvaged 1 composition")
	matches(t, m.run("run", "-c", "demo", "demo"), "^newer 6\n")
}

func TestARestoreReachesTheProcessesThatHaveTheStoreOpen(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	publish := func(word string) {
		m.installDemo(word)
		m.run("publish", "-c", "demo")
	}
	publish("first")
	m.run("backup", "first")
	publish("second")
	m.run("backup", "second")
	m.run("restore", "first", "--replace")
	publish("third") // under the same number as the second

	agent := m.serve("serve", "-c", "demo")
	matches(t, agent.call("demo", object{}), "^third 6")
	m.run("restore", "second", "--replace")
	matches(t, agent.call("demo", object{}), "^second 6")
	agent.end()
}
