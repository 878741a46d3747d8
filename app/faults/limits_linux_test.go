package faults

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/samber/lo"

	"draftbench/app"
)

// capped is try for a command that is killed if it takes too much memory or too much of the processor.
func (m *machine) capped(t *testing.T, args ...string) string {
	t.Helper()
	maxMiB, maxSeconds := 512, 10
	if info, _ := debug.ReadBuildInfo(); slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		maxMiB, maxSeconds = 4*maxMiB, 6*maxSeconds
	}
	ctx, kill := context.WithTimeout(t.Context(), 3*time.Minute)
	defer kill()
	cmd, printed := m.command(ctx, args...), &bytes.Buffer{}
	cmd.Stdout, cmd.Stderr = printed, printed
	lo.Must0(cmd.Start())
	peak := make(chan int)
	go func() {
		var mib int
		for ; ctx.Err() == nil; time.Sleep(5 * time.Millisecond) {
			var size, pages int
			statm, _ := os.ReadFile(fmt.Sprintf("/proc/%d/statm", cmd.Process.Pid))
			_, _ = fmt.Sscan(string(statm), &size, &pages)
			if mib = max(mib, pages*os.Getpagesize()>>20); mib > maxMiB {
				kill()
			}
		}
		peak <- mib
	}()
	_ = cmd.Wait()
	kill()
	mib, used := <-peak, cmd.ProcessState.UserTime()+cmd.ProcessState.SystemTime()
	if t.Logf("%d MiB, %v", mib, used); mib > maxMiB || used.Seconds() > float64(maxSeconds) {
		t.Errorf("the caps are %d MiB and %d s", maxMiB, maxSeconds)
	}
	return fmt.Sprintf("%sexit %d", printed, cmd.ProcessState.ExitCode())
}

// laughs returns YAML whose last key stands for 10³⁰ values. Each level has the one before in place of its %s.
func laughs(level string) string {
	yaml := "l0: &l0 {a: ha}\n"
	for i := 1; i <= 30; i++ {
		yaml += fmt.Sprintf("l%d: &l%[1]d %s\n", i, strings.ReplaceAll(level, "%s", fmt.Sprint("*l", i-1)))
	}
	return yaml
}

func serveTooMuch(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/json")
	var body io.Writer = w
	switch r.URL.Path {
	case "/deep":
		fmt.Fprint(w, strings.Repeat("[", 1e6)+strings.Repeat("]", 1e6))
		return
	case "/zipped":
		w.Header().Set("Content-Encoding", "gzip")
		body = lo.Must(gzip.NewWriterLevel(w, gzip.BestSpeed))
	}
	for spaces, err := bytes.Repeat([]byte(" "), 1<<20), error(nil); err == nil; {
		_, err = body.Write(spaces)
	}
}

func TestPastALimitTheRefusalIsQuickAndNamesIt(t *testing.T) {
	t.Parallel()
	m, web := newMachine(t), httptest.NewServer(http.HandlerFunc(serveTooMuch))
	defer web.Close()
	const mib = 1 << 20
	count := 0
	file := func(content any) string {
		count++
		if yaml, ok := content.(string); ok {
			return m.write(fmt.Sprint(count, ".yaml"), yaml)
		}
		return m.write(fmt.Sprint(count, ".json"), text(content))
	}
	action := func(mode, key, code string) string {
		return file(object{"kind": "action-type", "name": "a", "executionMode": mode, key: code})
	}
	get := func(path string) string {
		return file(object{
			"kind": "handler", "name": "h", "type": "http", "httpConfig": object{"endpoint": web.URL + path, "method": "GET"},
			"tool": object{"name": "get", "description": "Get.", "inputSchema": object{"type": "object"}},
		})
	}
	echo, huge := file(tool("echo", "echo")), file("")
	lo.Must0(os.Truncate(huge, 4<<30)) // sparse
	deep := strings.Repeat("[", 1e6) + strings.Repeat("]", 1e6)
	inList, inMerge := laughs("["+strings.Repeat("%s,", 10)+"]"), laughs("{<<: [%s, %s, %s], b: [%s, %s, %s, %s]}")

	const item, value, whole, nesting, aliases = "limit of 8 MiB", "limit of 10 MiB", "limit of 64 MiB", "limit of 500 levels", "aliases multiply beyond the limit"
	for name, c := range map[string]struct {
		limit string
		args  []string
	}{
		"an item":                  {item, []string{"import", file(tool("big", strings.Repeat("#", 8*mib))), "-c", "demo"}},
		"inputs":                   {value, []string{"run", echo, "--inputs", "@" + file(object{"v": strings.Repeat("x", 10*mib)})}},
		"a script's outputs":       {value, []string{"run", "--json", action("script", "scriptTemplate", `printf '{"a":"'; head -c 11M /dev/zero | tr '\0' x; echo '"}'`)}},
		"a node action's outputs":  {value, []string{"run", action("node", "codeTemplate", `export const run = () => ({ a: 'x'.repeat(11 << 20) })`)}},
		"an endless response":      {value, []string{"run", get("/")}},
		"an endless, zipped one":   {value, []string{"run", get("/zipped")}},
		"a file":                   {whole, []string{"validate", huge}},
		"an endless file":          {whole, []string{"run", echo, "--inputs", "@/dev/zero"}},
		"an endless description":   {whole, []string{"run", file(object{"kind": "handler", "name": "h", "type": "openapi", "openAPIConfig": object{"specURL": web.URL}})}},
		"deep JSON":                {nesting, []string{"validate", m.write("deep.json", `{"kind":"tool","a":`+deep+`}`)}},
		"deep YAML":                {nesting, []string{"validate", file("kind: tool\na: " + deep)}},
		"deep YAML blocks":         {nesting, []string{"validate", file("kind: tool\na:\n" + strings.Repeat("- ", 1e6))}},
		"deep inputs":              {nesting, []string{"run", echo, "--inputs", `{"v":` + deep[1e6-501:1e6+501] + `}`}},
		"deep outputs":             {nesting, []string{"run", "--json", action("script", "scriptTemplate", `echo '{"a":`+deep[1e6-501:1e6+501]+`}'`)}},
		"deep node outputs":        {nesting, []string{"run", action("node", "codeTemplate", `export const run = () => Array(600).fill().reduce((a) => ({ a }), {})`)}},
		"a deep response":          {nesting, []string{"run", "--json", get("/deep")}},
		"aliases in an item":       {aliases, []string{"import", file("kind: tool\nname: a\n" + inList), "-c", "demo"}},
		"aliases that merge":       {aliases, []string{"validate", file("kind: tool\nname: a\n" + inMerge)}},
		"aliases in inputs":        {aliases, []string{"run", echo, "--inputs", "@" + file(inList)}},
		"aliases in a description": {aliases, []string{"tools", file("openapi: 3.1.0\n" + inList)}},
	} {
		t.Run(name, func(t *testing.T) {
			printed := m.capped(t, c.args...)
			if !strings.Contains(printed, c.limit) || strings.HasSuffix(printed, "exit 0") || len(printed) > 200_000 {
				t.Errorf("got %d bytes: %.500s … %s", len(printed), printed, lo.Substring(printed, -500, 500))
			}
		})
	}
}

func TestOfAFloodTheEndsAreKept(t *testing.T) {
	t.Parallel()
	m := newMachine(t)
	m.run("import", "-c", "demo", m.write("flood.json", text(tool("flood", fmt.Sprintf("echo first; yes | head -c %dM; echo last", scale(8, 1000))))))
	matches(t, m.capped(t, "run", "-c", "demo", "flood", "--json"), `"stdout":"first.*\[truncated\]".*last\\n".*exit 0$`)
	m.open(func(w *app.Workbench) {
		id, replay := lo.Must(w.CompositionNamed("demo")).ID, ""
		run := lo.Must(w.Runs.List(id))[0].ID
		for from, more := int64(0), true; more; {
			page := lo.Must(w.Runs.Output(id, run, from))
			from, more, replay = page.Next, page.More, replay+string(page.Data)
		}
		marker := strings.Trim(strings.TrimSuffix(strings.TrimPrefix(replay, "first"), "last\n"), "y\n")
		if len(replay)-len(marker) < 2<<20-10 || len(replay) > 2<<20+64<<10 || marker == "" || len(marker) > 200 {
			t.Errorf("%d bytes are replayed, with the marker %.300q", len(replay), marker)
		}
	})
}

func TestRunsPastTheQueueAreRefusedAtOnce(t *testing.T) {
	t.Parallel()
	const admitted, extra = 16 + 1000, 4
	m := newMachine(t)
	agent := m.serve("serve", m.write("wait.json", text(tool("wait", "exec sleep 600"))))
	answers := make(chan string, admitted+extra)
	for range admitted + extra {
		go func() { answers <- agent.call("wait", object{}) }()
	}
	for range extra {
		matches(t, <-answers, "the limit is 16 running and 1000 waiting")
	}
	until(t, func() error {
		running := lo.Count(lo.Values(m.processes()), "sleep 600 ")
		return unless(running == 16 && len(answers) == 0, "%d run, and %d more have ended", running, len(answers))
	})
	agent.end()
}
