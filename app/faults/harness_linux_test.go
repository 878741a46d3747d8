package faults

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime/pprof"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/samber/lo"

	"draftbench/app"
	"draftbench/app/cli"
	"draftbench/runner"
	"draftbench/runner/draft"
)

// rootVariable has the test binary act as draftbench. It also marks every process that descends from it.
const rootVariable = "FAULTS_TEST_ROOT"

func TestMain(m *testing.M) {
	root := os.Getenv(rootVariable)
	if root == "" {
		signal.Notify(make(chan os.Signal, 1), syscall.SIGTTIN) // or, if it is ignored here, no job could be suspended
		m.Run()
		return
	}
	asked := make(chan os.Signal, 1)
	signal.Notify(asked, syscall.SIGUSR1)
	go func() {
		for range asked {
			var stacks bytes.Buffer
			lo.Must0(pprof.Lookup("goroutine").WriteTo(&stacks, 1))
			lo.Must0(os.WriteFile(filepath.Join(root, "stacks"), stacks.Bytes(), 0o600))
			lo.Must0(os.Rename(filepath.Join(root, "stacks"), filepath.Join(root, "goroutines")))
		}
	}()
	os.Exit(cli.Main(nil))
}

var soaking = os.Getenv("DRAFTBENCH_SOAK") != ""

// scale picks the size of a test's quick form or of its long one.
func scale(quick, long int) int { return lo.Ternary(soaking, long, quick) }

// A machine has a data folder, a temporary folder and a working folder, all in root.
type machine struct {
	t               *testing.T
	root, home, tmp string
	env             []string
}

func newMachine(t *testing.T) *machine {
	root := lo.Must(os.MkdirTemp("", "f")) //nolint:usetesting // Chromium's socket needs a short path
	m := &machine{t: t, root: root, home: filepath.Join(root, "home"), tmp: filepath.Join(root, "t")}
	lo.Must0(os.Mkdir(m.tmp, 0o700))
	m.env = []string{
		rootVariable + "=" + root, "TMPDIR=" + m.tmp, "DRAFTBENCH_KEY_PLACE=file", "GORACE=atexit_sleep_ms=0 halt_on_error=1",
		"SELF=" + lo.Must(os.Executable()),
	}
	t.Cleanup(func() {
		defer os.RemoveAll(root)
		m.awaitNoProcess()
	})
	return m
}

func (m *machine) path(name string) string { return filepath.Join(m.root, name) }

func (m *machine) write(name, text string) string {
	lo.Must0(os.MkdirAll(filepath.Dir(m.path(name)), 0o700))
	lo.Must0(os.WriteFile(m.path(name), []byte(text), 0o600))
	return m.path(name)
}

func (m *machine) command(ctx context.Context, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, lo.Must(os.Executable()), args...)
	cmd.Dir, cmd.Env = m.root, append(append(os.Environ(), m.env...), "DRAFTBENCH_HOME="+m.home)
	return cmd
}

// try runs a command to its end, and returns all that it printed and then its exit code.
func (m *machine) try(stdin string, args ...string) string {
	cmd := m.command(m.t.Context(), args...)
	cmd.Stdin = strings.NewReader(stdin)
	printed, _ := cmd.CombinedOutput()
	return fmt.Sprintf("%sexit %d", printed, cmd.ProcessState.ExitCode())
}

// run is try for a command that must succeed.
func (m *machine) run(args ...string) string {
	m.t.Helper()
	printed := m.try("", args...)
	if !strings.HasSuffix(printed, "exit 0") {
		m.t.Fatalf("%q: %.3000s", args, printed)
	}
	return printed
}

// open opens the store in the test's own process, for as long as look takes.
func (m *machine) open(look func(*app.Workbench)) {
	w := lo.Must(app.OpenAt(m.home, runner.Options{}))
	defer func() { lo.Must0(w.Close()) }()
	look(w)
}

// processes returns the command line of each living process that this machine's programs are or started.
func (m *machine) processes() map[int]string {
	found := map[int]string{}
	for _, entry := range lo.Must(os.ReadDir("/proc")) {
		if pid, err := strconv.Atoi(entry.Name()); err == nil {
			// A browser writes its arguments over its environment.
			environ, _ := os.ReadFile(fmt.Sprintf("/proc/%d/environ", pid))
			line, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", pid))
			if bytes.Contains(environ, []byte(rootVariable+"="+m.root+"\x00")) || bytes.Contains(line, []byte(m.tmp+"/")) {
				found[pid] = strings.ReplaceAll(string(line), "\x00", " ")
			}
		}
	}
	return found
}

func (m *machine) awaitProcess(pattern string) {
	m.t.Helper()
	until(m.t, func() error {
		all := m.processes()
		return unless(lo.SomeBy(lo.Values(all), regexp.MustCompile(pattern).MatchString), "none of %v is %s", all, pattern)
	})
}

func (m *machine) awaitNoProcess() {
	m.t.Helper()
	until(m.t, func() error { left := m.processes(); return unless(len(left) == 0, "these still run: %v", left) })
}

// files returns the contents of each file under dir, by its path.
func files(dir string) map[string]string {
	contents := map[string]string{}
	lo.Must0(filepath.WalkDir(dir, func(path string, entry os.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			data, _ := os.ReadFile(path)
			contents[path] = string(data)
		}
		return nil
	}))

	return contents
}

// A server is a process of `draftbench mcp` or `serve`, and a client of it.
type server struct {
	*mcp.ClientSession
	cmd   *exec.Cmd
	stdin io.Closer
}

func (m *machine) serve(args ...string) server {
	cmd := m.command(m.t.Context(), args...)
	cmd.Stderr, cmd.SysProcAttr = m.t.Output(), &syscall.SysProcAttr{Setpgid: true} // a job, as a shell would start it
	stdin, stdout := lo.Must(cmd.StdinPipe()), lo.Must(cmd.StdoutPipe())
	lo.Must0(cmd.Start())
	client := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil)
	s := server{lo.Must(client.Connect(m.t.Context(), &mcp.IOTransport{Reader: stdout, Writer: stdin}, nil)), cmd, stdin}
	m.t.Cleanup(s.kill)
	return s
}

// ask returns the whole answer as JSON, and its first text.
func (s server) ask(tool string, arguments any) (whole, text string, err error) {
	result, err := s.CallTool(context.Background(), &mcp.CallToolParams{Name: tool, Arguments: arguments})
	if err != nil {
		return "", "", err
	}
	return string(lo.Must(json.Marshal(result))), result.Content[0].(*mcp.TextContent).Text, nil
}

// call returns the first text of the answer, or why there is none.
func (s server) call(tool string, arguments any) string {
	_, text, err := s.ask(tool, arguments)
	if err != nil {
		return err.Error()
	}
	return text
}

func (s server) kill() { _, _, _ = s.cmd.Process.Kill(), s.cmd.Wait(), s.Close() }

func (s server) end() {
	lo.Must0(s.stdin.Close())
	lo.Must0(s.cmd.Wait())
}

type object = map[string]any

// tool returns an item whose script has the parameter v.
func tool(name, script string) object {
	return object{
		"kind": "tool", "name": name, "description": "A test.", "timeout": "10m",
		"parameters": []object{{"name": "v"}}, "scriptTemplate": script,
	}
}

func text(value any) string { return string(lo.Must(draft.Encode(value))) }

func matches(t *testing.T, got, pattern string) {
	t.Helper()
	if !regexp.MustCompile("(?s)" + pattern).MatchString(got) {
		t.Errorf("got %.2000q, want a match of %s", got, pattern)
	}
}

func unless(holds bool, format string, args ...any) error {
	return lo.Ternary(holds, nil, fmt.Errorf(format, args...))
}

// until tries until there is no error. The limit is for a loaded machine.
func until(t *testing.T, try func() error) {
	t.Helper()
	deadline := time.Now().Add(2 * time.Minute)
	for err := try(); err != nil; err = try() {
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
		time.Sleep(20 * time.Millisecond)
	}
}
