package faults

import (
	"fmt"
	"os"
	"strings"
	"syscall"
	"testing"

	"github.com/samber/lo"
)

func TestEverythingDiesWithTheProcessThatStartedIt(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	ai := m.serve("mcp", "-c", "demo")
	start := func(tester string, item object) {
		matches(t, ai.call("upsert_item", object{"item": item}), "^VALID")
		go ai.call(tester, object{"name": item["name"]})
	}
	node := func(name, body string) object {
		return object{"kind": "action-type", "name": name, "executionMode": "node", "codeTemplate": "export const run = (_, ctx) => " + body}
	}
	start("test_tool", tool("tree", `trap '' TERM HUP; (setsid nohup sleep 601 &); sleep 602 & sleep 603`))
	start("test_action_type", node("busy", `ctx.exec('sleep', ['604'])`))
	start("test_handler", object{"kind": "handler", "name": "deaf", "type": "mcp", "mcpConfig": object{
		"transport": "stdio", "command": "sh", "args": []string{"-c", "setsid sleep 605 & exec sleep 606"},
	}})
	start("run_scenario", object{"kind": "scenario", "name": "endless", "steps": []object{{
		"name": "loop", "timeout": "10m", "execCode": `(await import('node:child_process')).spawn('sleep', ['607']); for (;;);`,
	}}})
	for n := 601; n <= 607; n++ {
		m.awaitProcess(fmt.Sprint("^sleep ", n))
	}
	m.awaitProcess("--type=renderer")
	start("test_action_type", node("quick", "({})"))
	m.awaitProcess("node.* spare")

	ai.kill()
	m.awaitNoProcess()
	if left := lo.Keys(files(m.tmp)); len(left) > 0 {
		t.Errorf("temporary files are left: %q", left)
	}
}

func TestTheNextStartClearsWhatAPowerCutLeft(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	hasValue := func() bool { return strings.Contains(strings.Join(lo.Values(files(m.tmp)), ""), plainMark) }
	path := m.write("hold.json", text(tool("hold", "cp {{v_file}} copy; sleep 600")))
	cmd := m.command(t.Context(), "run", path, "-i", "v="+plainMark)
	lo.Must0(cmd.Start())
	m.awaitProcess("^sleep 600")
	m.run("validate", path)
	if !hasValue() {
		t.Fatal("another start took the files of a living run")
	}

	// All are stopped first, so that none sees another die.
	all := m.processes()
	for _, signal := range []syscall.Signal{syscall.SIGSTOP, syscall.SIGKILL} {
		for pid := range all {
			_ = syscall.Kill(pid, signal)
		}
		for pid := range all {
			awaitState(t, pid, "TZ")
		}
	}
	_ = cmd.Wait()
	if !hasValue() {
		t.Fatal("the cut left nothing to clear")
	}
	m.run("validate", path)
	if hasValue() {
		t.Errorf("the value is still in %q", lo.Keys(files(m.tmp)))
	}
}

// awaitState waits until a process has gone, or is in one of the states.
func awaitState(t *testing.T, pid int, states string) {
	t.Helper()
	until(t, func() error {
		stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
		_, state, _ := strings.Cut(string(stat), ") ")
		return unless(err != nil || strings.Contains(states, state[:1]), "process %s is not in state %s", stat, states)
	})
}

func TestCtrlZOnTheHolderStallsNobody(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	holder, guest := m.serve("mcp", "-c", "demo"), m.serve("mcp", "-c", "demo")
	lo.Must0(holder.cmd.Process.Signal(syscall.SIGTSTP))
	awaitState(t, holder.cmd.Process.Pid, "T")
	matches(t, guest.call("upsert_item", object{"item": tool("meanwhile", "echo hello")}), "^VALID")
	guest.end()
	m.run("run", "-c", "demo", "meanwhile")

	lo.Must0(holder.cmd.Process.Signal(syscall.SIGCONT))
	matches(t, holder.call("test_tool", object{"name": "meanwhile"}), "^PASSED")
	holder.end()
}
