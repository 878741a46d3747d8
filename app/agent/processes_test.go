package agent_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/samber/lo"

	"draftbench/app"
	"draftbench/app/agent"
	"draftbench/runner"
	"draftbench/runner/draft"
)

// asProgram has the test binary act as draftbench.
const asProgram = "AGENT_TEST_AS_PROGRAM"

// holdLikeAWindow does what the window does with the store and the endpoint, until stdin closes.
func holdLikeAWindow() error {
	w := lo.Must(app.Open(runner.Options{}))
	endpoint := agent.OpenEndpoint(w)
	lo.Must0(json.NewEncoder(os.Stdout).Encode(lo.Must(endpoint.Connect.Get(lo.Must(w.EnsureComposition("demo")).ID))))
	_, err := io.Copy(io.Discard, os.Stdin)
	return errors.Join(err, endpoint.Close(), w.Close())
}

// machine is a data folder, and a folder in which runs leave their marks.
type machine struct {
	t         *testing.T
	home, dir string
}

func newMachine(t *testing.T) machine { return machine{t, t.TempDir(), t.TempDir()} }

func (m machine) command(args ...string) *exec.Cmd {
	cmd := exec.Command(lo.Must(os.Executable()), args...)
	cmd.Env = append(os.Environ(), asProgram+"=1", "DRAFTBENCH_HOME="+m.home, "MARKS="+m.dir, "GORACE=atexit_sleep_ms=0")
	return cmd
}

// process is a running program and a client of it.
type process struct {
	client
	cmd   *exec.Cmd
	stdin io.Closer
}

// start runs the program, which with no arguments stands in for the window.
func (m machine) start(args ...string) process {
	cmd := m.command(args...)
	cmd.Stderr = m.t.Output()
	stdin, stdout := lo.Must(cmd.StdinPipe()), lo.Must(cmd.StdoutPipe())
	lo.Must0(cmd.Start())
	m.t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	var transport mcp.Transport = &mcp.IOTransport{Reader: stdout, Writer: stdin}
	if len(args) == 0 {
		var address agent.Connection
		lo.Must0(json.Unmarshal(lo.Must(bufio.NewReader(stdout).ReadBytes('\n')), &address))
		transport = at(address.URL, address.Token)
	}
	return process{connect(m.t, transport, "", nil), cmd, stdin}
}

func (m machine) startMCP() process { return m.start("mcp", "-c", "demo") }

func (p process) end() {
	lo.Must0(p.stdin.Close())
	if err := p.cmd.Wait(); err != nil {
		p.t.Errorf("%v ended with %v", p.cmd.Args[1:], err)
	}
}

// marking notes that it began, and then waits to be released.
var marking = tool("mark", `echo {{v}} >> "$MARKS/began"; until [ -e "$MARKS/"{{v}} ]; do sleep 0.01; done; echo {{v}}`)

func (m machine) began() []string {
	text, _ := os.ReadFile(filepath.Join(m.dir, "began"))
	return strings.Fields(string(text))
}

// begin returns once a run of marking is under way. finish releases it and returns its summary.
func (m machine) begin(p process, mark string) (finish func() string) {
	answer := make(chan string, 1)
	go func() {
		result, err := p.CallTool(m.t.Context(), params("test_tool", fmt.Sprintf(`{"name":"mark","params":{"v":%q}}`, mark)))
		if err != nil {
			result = &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: err.Error()}}}
		}
		answer <- textOf(result)
	}()
	until(m.t, "run "+mark, func() bool { return slices.Contains(m.began(), mark) })
	return func() string {
		lo.Must0(os.WriteFile(filepath.Join(m.dir, mark), nil, 0o600))
		return <-answer
	}
}

// history returns mark:status of each run, oldest first.
func history(c client) []string {
	var runs []draft.Run
	lo.Must0(draft.Decode(draft.JSON(c.call("list_test_runs", `{}`)), &runs))
	slices.Reverse(runs)
	return lo.Map(runs, func(run draft.Run, _ int) string {
		return run.Inputs.Object().Get("v").Text() + ":" + string(run.Status)
	})
}

// The two mcp processes are alike, so the window's place is all that tells the orders of starting apart.
func TestRunsOutlastOtherProcessesInEveryOrder(t *testing.T) {
	for _, starts := range []string{"wab", "awb", "abw"} {
		for _, ends := range []string{"wab", "wba", "awb", "abw", "bwa", "baw"} {
			t.Run(starts+"-"+ends, func(t *testing.T) {
				t.Parallel()
				m := newMachine(t)
				running, finish := map[rune]process{}, map[rune]func() string{}
				for _, name := range starts {
					running[name] = lo.TernaryF(name == 'w', func() process { return m.start() }, m.startMCP)
					running[name].save(marking)
					finish[name] = m.begin(running[name], string(name))
				}
				for _, name := range ends {
					matches(t, finish[name](), `^PASSED.*stdout:\n`+string(name)+`$`)
					running[name].end()
				}
				want := strings.Split(starts, "")
				equal(t, strings.Join(m.began(), " "), strings.Join(want, " "))
				equal(t, strings.Join(history(openBench(t, m.home).ai()), " "), strings.Join(want, ":passed ")+":passed")
			})
		}
	}
}

func TestKillingTheHolderInterruptsItsOwnRunAlone(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	holder, a, b := m.start(), m.startMCP(), m.startMCP()
	a.save(marking)
	releaseOwn, finishA, finishB := m.begin(holder, "w"), m.begin(a, "a"), m.begin(b, "b")
	lo.Must0(holder.cmd.Process.Kill())
	matches(t, finishA(), `^PASSED`)
	matches(t, m.begin(a, "later")(), `^PASSED`)
	matches(t, finishB(), `^PASSED`)
	releaseOwn()

	equal(t, strings.Join(m.began(), " "), "w a b later")
	equal(t, strings.Join(history(b.client), " "), "w:error a:passed b:passed later:passed")
}

func TestClosingStdinInterruptsAndRecordsARun(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	p := m.startMCP()
	p.save(marking)
	m.begin(p, "cut")
	p.end()
	equal(t, strings.Join(history(openBench(t, m.home).ai()), " "), "cut:error")
}

// address starts a command with --http and returns what it prints.
func (m machine) address(args ...string) (address agent.Connection) {
	cmd := m.command(append(args, "--http")...)
	stdout := lo.Must(cmd.StdoutPipe())
	lo.Must0(cmd.Start())
	m.t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	lo.Must0(json.NewDecoder(stdout).Decode(&address))
	return address
}

func TestPublishingAndServingFromTheCommandLine(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	publish := func(flags ...string) string {
		cmd := m.command(append([]string{"publish", "-c", "demo"}, flags...)...)
		text, _ := cmd.CombinedOutput()
		return fmt.Sprintf("%sexit %d", text, cmd.ProcessState.ExitCode())
	}
	ai, served := m.startMCP(), m.start("serve", "-c", "demo")
	ai.save(tool("try", "echo 'one"))
	matches(t, publish(), `error: tool/try: scriptTemplate.*Nothing was published\.\nexit 1$`)
	ai.save(tool("try", "echo one"))
	matches(t, publish("--dry-run"), `^added tool/try \(no cases\)\n.*Would publish 1 change\.\nexit 0$`)
	equal(t, served.toolNames(), "")
	publish()
	ai.save(tool("try", "echo two"))
	equal(t, served.call("try", `{}`), "one\n")
	matches(t, publish(), `^changed tool/try.*\n  -scriptTemplate: echo one\n  \+scriptTemplate: echo two\nPublished 1 change\.\nexit 0$`)
	equal(t, served.call("try", `{}`), "two\n")
	equal(t, publish(), "There is nothing to publish.\nexit 0")

	authoring, serving := m.address("mcp", "-c", "demo"), m.address("serve", "-c", "demo")
	equal(t, connect(t, at(serving.URL, serving.Token), "", nil).toolNames(), "try")
	equal(t, knock(authoring.URL, "Authorization", "Bearer "+serving.Token), http.StatusUnauthorized)
	equal(t, knock(serving.URL, "Authorization", "Bearer "+authoring.Token), http.StatusUnauthorized)

	renewed := m.address("serve", "-c", "demo", "--new-token")
	equal(t, knock(serving.URL, "Authorization", "Bearer "+serving.Token), http.StatusUnauthorized)
	equal(t, connect(t, at(serving.URL, renewed.Token), "", nil).toolNames(), "try")
}

func TestServingFilesLeavesTheStoreAlone(t *testing.T) {
	m := newMachine(t)
	for name, item := range map[string]draft.JSON{"good": tool("good", `echo "$WHO"`), "bad": tool("bad", "echo '")} {
		lo.Must0(os.WriteFile(filepath.Join(m.dir, name+".json"), []byte(item), 0o600))
	}
	address := m.address("serve", m.dir, "--var", "WHO=bob")
	equal(t, knock(address.URL, "Authorization", "Bearer wrong"), http.StatusUnauthorized)
	overHTTP := connect(t, at(address.URL, address.Token), "", nil)
	equal(t, overHTTP.toolNames(), "good")
	equal(t, overHTTP.call("good", `{}`), "bob\n")

	ask := m.command("serve", ".", "--var", "WHO=a b", "--snippet", "cursor")
	ask.Dir = m.dir
	entry := lo.Must(draft.ParseJSON(lo.Must(ask.Output()))).Object()[0].Value.Object()[0].Value.Object()
	var args []string
	lo.Must0(draft.Decode(entry.Get("args"), &args))
	equal(t, m.start(args...).call("good", `{}`), "a b\n")
	equal(t, len(lo.Must(os.ReadDir(m.home))), 0)
}
