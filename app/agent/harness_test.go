package agent_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/samber/lo"

	"draftbench/app"
	"draftbench/app/agent"
	"draftbench/app/cli"
	"draftbench/runner"
	"draftbench/runner/draft"
	"draftbench/storage/seal"
)

func TestMain(m *testing.M) {
	_ = os.Setenv(seal.PlaceVariable, "file")
	if os.Getenv(asProgram) != "" {
		os.Exit(cli.Main(holdLikeAWindow))
	}
	m.Run()
}

// bench is an open workbench with one composition, in a store of its own.
type bench struct {
	*app.Workbench
	t  *testing.T
	id string
}

func newBench(t *testing.T) bench { return openBench(t, t.TempDir()) }

func openBench(t *testing.T, home string) bench {
	w := lo.Must(app.OpenAt(home, runner.Options{}))
	t.Cleanup(func() { _ = w.Close() })
	return bench{w, t, lo.Must(w.EnsureComposition("demo")).ID}
}

func (b bench) author() *mcp.Server { return agent.Author(b.Workbench, app.Order{CompositionID: b.id}) }

// ai returns a client of the composition's authoring server.
func (b bench) ai() client { return connect(b.t, overStdio(b.t, b.author()), "", nil) }

// eras has a revision of the protocol that begins with initialize, and one that does not.
var eras = []string{"2025-06-18", "2026-07-28"}

// everyWay runs a test in each era over each transport.
func everyWay(t *testing.T, test func(t *testing.T, dial func(*mcp.Server, *mcp.ClientOptions) client)) {
	for name, transport := range map[string]func(*testing.T, *mcp.Server) mcp.Transport{"stdio": overStdio, "http": overHTTP} {
		for _, era := range eras {
			t.Run(name+" "+era, func(t *testing.T) {
				t.Parallel()
				test(t, func(server *mcp.Server, options *mcp.ClientOptions) client {
					c := connect(t, transport(t, server), era, options)
					equal(t, c.InitializeResult().ProtocolVersion, era)
					return c
				})
			})
		}
	}
}

// stdio serves on a pair of pipes, and returns the client's ends.
func stdio(t *testing.T, server *mcp.Server) (answers io.ReadCloser, requests io.WriteCloser) {
	in, requests := io.Pipe()
	answers, out := io.Pipe()
	ended := make(chan struct{})
	go func() {
		defer close(ended)
		_ = agent.ServeStdio(context.Background(), server, in, out)
	}()
	t.Cleanup(func() { _, _ = requests.Close(), answers.Close(); <-ended })
	return answers, requests
}

func overStdio(t *testing.T, server *mcp.Server) mcp.Transport {
	answers, requests := stdio(t, server)
	return &mcp.IOTransport{Reader: answers, Writer: requests}
}

func overHTTP(t *testing.T, server *mcp.Server) mcp.Transport {
	listener := lo.Must(agent.Listen(0, server, func(token string) bool { return token == "open" }))
	t.Cleanup(func() { _ = listener.Close() })
	return at(listener.URL(), "open")
}

func at(url, token string) mcp.Transport {
	return &mcp.StreamableClientTransport{Endpoint: url, HTTPClient: &http.Client{Transport: bearer(token)}, MaxRetries: -1}
}

type bearer string

func (token bearer) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.Header.Set("Authorization", "Bearer "+string(token))
	return http.DefaultTransport.RoundTrip(request)
}

type client struct {
	*mcp.ClientSession
	t *testing.T
}

func connect(t *testing.T, transport mcp.Transport, era string, options *mcp.ClientOptions) client {
	session := lo.Must(mcp.NewClient(&mcp.Implementation{Name: "test"}, options).
		Connect(context.Background(), transport, &mcp.ClientSessionOptions{ProtocolVersion: era}))

	t.Cleanup(func() { _ = session.Close() })
	return client{session, t}
}

func params(tool, arguments string) *mcp.CallToolParams {
	return &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)}
}

func textOf(result *mcp.CallToolResult) string { return result.Content[0].(*mcp.TextContent).Text }

func (c client) result(tool, arguments string) *mcp.CallToolResult {
	return lo.Must(c.CallTool(c.t.Context(), params(tool, arguments)))
}

// call returns the first text of a call that must succeed, and refusal that of one that must not.
func (c client) call(tool, arguments string) string {
	c.t.Helper()
	return c.expect(false, tool, arguments)
}

func (c client) refusal(tool, arguments string) string {
	c.t.Helper()
	return c.expect(true, tool, arguments)
}

func (c client) expect(isError bool, tool, arguments string) string {
	c.t.Helper()
	result := c.result(tool, arguments)
	if result.IsError != isError {
		c.t.Errorf("%s has isError %v: %s", tool, result.IsError, textOf(result))
	}
	return textOf(result)
}

func (c client) toolNames() string {
	tools := lo.Must(c.ListTools(c.t.Context(), nil)).Tools
	return strings.Join(lo.Map(tools, func(tool *mcp.Tool, _ int) string { return tool.Name }), " ")
}

func (c client) save(item draft.JSON) string {
	c.t.Helper()
	return c.call("upsert_item", fmt.Sprintf(`{"item":%s}`, item))
}

func tool(name, script string) draft.JSON {
	return draft.JSON(fmt.Sprintf(`{"kind":"tool","name":%q,"description":"A test.","parameters":[{"name":"v"}],"scriptTemplate":%s}`,
		name, draft.String(script)))
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %.2000s, want %.2000s", fmt.Sprint(got), fmt.Sprint(want))
	}
}

func matches(t *testing.T, got, pattern string) {
	t.Helper()
	if !regexp.MustCompile("(?s)" + pattern).MatchString(got) {
		t.Errorf("got %.2000q, want a match of %s", got, pattern)
	}
}

func until(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
