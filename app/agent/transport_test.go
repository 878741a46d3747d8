package agent_test

import (
	"bufio"
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/samber/lo"

	"draftbench/app/agent"
	"draftbench/runner/draft"
)

func (b bench) untilLatest(status draft.Status) {
	b.t.Helper()
	until(b.t, "a run that is "+string(status), func() bool {
		rows := lo.Must(b.Runs.List(b.id))
		return len(rows) > 0 && rows[0].Status == status
	})
}

func TestCancellingACallEndsItsRun(t *testing.T) {
	everyWay(t, func(t *testing.T, dial func(*mcp.Server, *mcp.ClientOptions) client) {
		b := newBench(t)
		ai := dial(b.author(), nil)
		ai.save(tool("try", "sleep 600"))
		ctx, cancel := context.WithCancel(t.Context())
		go func() { _, _ = ai.CallTool(ctx, params("test_tool", `{"name":"try"}`)) }()
		b.untilLatest(draft.StatusRunning)
		cancel()
		b.untilLatest(draft.StatusError)
		matches(t, ai.call("list_test_runs", `{}`), `The test run was interrupted`)
	})
}

// hangingUp drops its connections when ctx ends, and sends nothing more.
type hangingUp struct {
	ctx context.Context
	http.RoundTripper
}

func (h hangingUp) RoundTrip(request *http.Request) (*http.Response, error) {
	return h.RoundTripper.RoundTrip(request.WithContext(h.ctx))
}

func TestHangingUpEndsARun(t *testing.T) {
	for _, era := range eras {
		b := newBench(t)
		ctx, hangUp := context.WithCancel(t.Context())
		transport := overHTTP(t, b.author()).(*mcp.StreamableClientTransport)
		transport.HTTPClient.Transport = hangingUp{ctx, transport.HTTPClient.Transport}
		ai := connect(t, transport, era, nil)
		ai.save(tool("try", "sleep 600"))
		go func() { _, _ = ai.CallTool(t.Context(), params("test_tool", `{"name":"try"}`)) }()
		b.untilLatest(draft.StatusRunning)
		hangUp()
		b.untilLatest(draft.StatusError)
	}
}

func TestALongRunReportsProgress(t *testing.T) {
	everyWay(t, func(t *testing.T, dial func(*mcp.Server, *mcp.ClientOptions) client) {
		release := filepath.Join(t.TempDir(), "release")
		var once sync.Once
		ai := dial(newBench(t).author(), &mcp.ClientOptions{
			ProgressNotificationHandler: func(_ context.Context, progress *mcp.ProgressNotificationClientRequest) {
				once.Do(func() { lo.Must0(os.WriteFile(release, fmt.Append(nil, progress.Params.ProgressToken), 0o600)) })
			},
		})
		ai.save(tool("try", "until [ -s {{v}} ]; do sleep 0.02; done; cat {{v}}"))
		call := params("test_tool", fmt.Sprintf(`{"name":"try","params":{"v":%s}}`, draft.String(release)))
		call.SetProgressToken("mine")
		matches(t, textOf(lo.Must(ai.CallTool(t.Context(), call))), `^PASSED.*stdout:\nmine$`)
	})
}

func TestStdioOutlivesLinesThatAreNotMessages(t *testing.T) {
	answers, requests := stdio(t, newBench(t).author())
	lines := bufio.NewReader(answers)
	for _, c := range [][2]string{
		{"hello", `"id":null,"error":\{"code":-32700`},
		{`{"jsonrpc":"2.0","id":"a","method":"ping"} {}`, `"id":"a","error":\{"code":-32700`},
		{`{"params":{"id":1},"id":2}`, `"id":2,"error":\{"code":-32600`},
		{`[]`, `"id":null,"error":\{"code":-32600`},
		{`{"id":3,"params":"` + strings.Repeat("x", 4*draft.MaxValueBytes) + `"}`, `"id":3,.*limit of 40 MiB`},
		{"\r\n\uFEFF" + `{"jsonrpc":"2.0","id":4,"method":"ping"}` + "\r", `"id":4,"result":\{`},
	} {
		go fmt.Fprintln(requests, c[0])
		matches(t, lo.Must(lines.ReadString('\n')), c[1])
	}
}

// The clock of the bubble stands still while an answer is being made, however slow the machine.
func TestRequestsFromAPipeAreAnsweredAfterItsEnd(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		server := mcp.NewServer(&mcp.Implementation{Name: "slow"}, nil)
		mcp.AddTool(server, &mcp.Tool{Name: "nap"}, func(context.Context, *mcp.CallToolRequest, any) (*mcp.CallToolResult, any, error) {
			time.Sleep(100 * time.Millisecond)
			return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: "awake"}}}, nil, nil
		})
		requests := `{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18"}}
{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"nap"}}`
		path, began := filepath.Join(t.TempDir(), "answers"), time.Now()
		lo.Must0(agent.ServeStdio(t.Context(), server, strings.NewReader(requests), lo.Must(os.Create(path))))
		matches(t, string(lo.Must(os.ReadFile(path))), `"id":1,"result".*"id":2,"result".*awake`)
		equal(t, time.Since(began), 100*time.Millisecond)
	})
}

func TestClosingTheListenerEndsItsRunsFirst(t *testing.T) {
	for _, era := range eras {
		b := newBench(t)
		listener := lo.Must(agent.Listen(0, b.author(), func(string) bool { return true }))
		ai := connect(t, at(listener.URL(), "any"), era, nil)
		ai.save(tool("try", "sleep 600"))
		go func() { _, _ = ai.CallTool(t.Context(), params("test_tool", `{"name":"try"}`)) }()
		b.untilLatest(draft.StatusRunning)
		lo.Must0(listener.Close())
		equal(t, lo.Must(b.Runs.List(b.id))[0].Status, draft.StatusError)
	}
}
