package agent_test

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/samber/lo"

	"draftbench/app"
	"draftbench/app/agent"
	"draftbench/runner/draft"
	"draftbench/storage"
)

func (b bench) publish() {
	lo.Must0(b.Publishing.Publish(b.id, lo.Must(b.Publishing.Plan(b.id)).Picks()))
}

func (b bench) served() *mcp.Server {
	served := lo.Must(agent.ServePublished(b.t.Context(), b.Workbench, app.Order{CompositionID: b.id}, func(draft.Item, error) {}))
	b.t.Cleanup(func() { _ = served.Close() })
	return served.Server
}

func (b bench) agent() client { return connect(b.t, overStdio(b.t, b.served()), "", nil) }

// wire returns a way to send a request and get its result as it was written.
func wire(t *testing.T, server *mcp.Server) func(method, params string) draft.JSON {
	answers, requests := stdio(t, server)
	lines, id := bufio.NewReader(answers), 0
	request := func(method, params string) draft.JSON {
		id++
		go fmt.Fprintf(requests, `{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`+"\n", id, method, params)
		return lo.Must(draft.ParseJSON(lo.Must(lines.ReadBytes('\n')))).Object().Get("result")
	}
	request("initialize", `{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"t","version":"1"}}`)
	return request
}

// backends returns the addresses of an HTTP API and of an MCP server, which is down until up is set.
func backends(t *testing.T, up *atomic.Bool) (api, server string) {
	upstream := mcp.NewServer(&mcp.Implementation{Name: "upstream"}, nil)
	upstream.AddTool(&mcp.Tool{Name: "picture", Description: "Draws.", InputSchema: json.RawMessage(`{"type":"object"}`)},
		func(context.Context, *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
			return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: "a dot"}, &mcp.ImageContent{MIMEType: "image/png", Data: []byte("dot")}}}, nil
		})
	handler := mcp.NewStreamableHTTPHandler(func(*http.Request) *mcp.Server { return upstream }, &mcp.StreamableHTTPOptions{Stateless: true})
	both := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/api":
			fmt.Fprint(w, `[9007199254740993]`)
		case up.Load():
			handler.ServeHTTP(w, r)
		default:
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(both.Close)
	return both.URL + "/api", both.URL + "/mcp"
}

func mcpHandler(endpoint string) draft.JSON {
	return draft.JSON(`{"kind":"handler","name":"art","type":"mcp","mcpConfig":{"transport":"streamable-http","endpoint":"` + endpoint + `"}}`)
}

const flow draft.JSON = `{"kind":"workflow","name":"flow","nodes":[` +
	`{"id":"start","type":"start","config":{"inputs":[{"name":"n","type":"integer"}]}},` +
	`{"id":"step","type":"action","config":{"actionType":"count","inputs":{"n":"context.n"}}},{"id":"end","type":"end"}],` +
	`"edges":[{"source":"start","target":"step"},{"source":"step","target":"end"}]}`

func TestAnAgentGetsWhatTheTestShowed(t *testing.T) {
	t.Parallel()
	b := newBench(t)
	lo.Must0(b.Environments.SetSecret(b.id, "default", "KEY", `"hunter2-hunter2"`))
	var up atomic.Bool
	up.Store(true)
	api, server := backends(t, &up)
	const big = `{"n":9007199254740993}`
	text := func(text string) string { return `^\{"content":\[\{"type":"text","text":"` + text + `"\}\]` }
	calls := []struct {
		name         string
		item, inputs draft.JSON
		answer       string
	}{
		{"echo", tool("echo", `echo {{v}} "$KEY"; echo aside >&2`), `{"v":"<é>"}`, text(`<é> \[redacted\]\\n`) + `\}$`},
		{"quiet", tool("quiet", "true"), `{}`, text("Command completed successfully")},
		{"long", tool("long", "seq 100000"), `{}`, text(`1\\n2\\n[\d\\n]*\\n50000\\n[\d\\n]*\\n100000\\n`)},
		{"flood", tool("flood", `echo "$KEY"; seq 400000`), `{}`, text(`\[redacted\]\\n1\\n.*\[1640330 bytes left out\].*\\n400000\\n`)},
		{
			"fail", tool("fail", "echo out; echo why >&2; exit 3"), `{}`,
			text(`The call failed with exit code 3.\\nstdout:\\nout\\nstderr:\\nwhy`) + `,"isError":true`,
		},
		{"count", counter, big, text(`\{\\"n\\":9007199254740993\}`) + `,"structuredContent":` + `\{"n":9007199254740993\}\}$`},
		{"wrong", counter.Object().With("name", `"wrong"`).JSON(), `{"n":"x"}`, `Field 'n' expected type integer.*"isError":true`},
		{
			"in_node", `{"kind":"action-type","name":"in node","executionMode":"node","codeTemplate":"export const run = () => ({key: process.env.KEY})"}`,
			`{}`, `"structuredContent":\{"key":"\[redacted\]"\}`,
		},
		{
			"ids", draft.JSON(`{"kind":"handler","name":"api","type":"http","httpConfig":{"endpoint":"` + api + `"},` +
				`"tool":{"name":"ids","inputSchema":{},"outputSchema":{"type":"array"}}}`), `{}`, text(`\[9007199254740993\]`) + `\}$`,
		},
		{"picture", mcpHandler(server), `{}`, `"text":"a dot"\},\{"type":"image","mimeType":"image/png","data":"ZG90"\}\]\}$`},
		{
			"browse", `{"kind":"scenario","name":"browse","steps":[{"execCode":"return {sum: await context.page.evaluate('1 + 1')}"}]}`,
			`{}`, `"structuredContent":\{"sum":2\}`,
		},
		{"flow", flow, big, `"structuredContent":\{.*"n":9007199254740993`},
	}
	ids := map[string]string{}
	for _, c := range calls {
		ids[c.name] = lo.Must(b.Items.Create(b.id, c.item)).ID
	}
	b.publish()
	request := wire(t, b.served())
	definitions := lo.KeyBy(request("tools/list", `{}`).Object().Get("tools").Elements(), func(tool draft.JSON) string {
		return tool.Object().Get("name").Text()
	})

	for _, c := range calls {
		t.Run(c.name, func(t *testing.T) {
			test := storage.Test{ItemID: ids[c.name], Call: draft.Call{Inputs: c.inputs}}
			tested := lo.Must(lo.Must(b.Start(t.Context(), app.Order{CompositionID: b.id, Test: test})).Wait())
			if tested.ItemType == draft.KindScenario && tested.Status == draft.StatusError {
				t.Skip(tested.Message) // no browser here
			}
			shown := lo.Must(b.Runs.AgentView(b.id, tested.ID))
			matches(t, string(shown.Answer), c.answer)
			equal(t, shown.AnswerSize, len(shown.Answer))

			if got := request("tools/call", fmt.Sprintf(`{"name":%q,"arguments":%s}`, c.name, c.inputs)); !draft.Equal(got, shown.Answer) {
				t.Errorf("the agent got %.500s, and the test showed %.500s", got, shown.Answer)
			}
			if !draft.Equal(definitions[c.name], shown.Definition) {
				t.Errorf("the agent got %s, and the test showed %s%s", definitions[c.name], shown.Definition, shown.NoDefinition)
			}
			equal(t, lo.Must(b.Runs.AgentView(b.id, lo.Must(b.Runs.ListServed(b.id))[0].ID)), shown)
		})
	}
}

func TestARunningServerFollowsPublications(t *testing.T) {
	everyWay(t, func(t *testing.T, dial func(*mcp.Server, *mcp.ClientOptions) client) {
		b := newBench(t)
		ai := b.ai()
		ai.save(tool("try", "echo one"))
		ai.save(tool("old", "true"))
		ai.save(`{"kind":"action-type","name":"prompt","promptTemplate":"Never served."}`)
		b.publish()
		var changes atomic.Int64
		agent := dial(b.served(), &mcp.ClientOptions{ToolListChangedHandler: func(context.Context, *mcp.ToolListChangedRequest) { changes.Add(1) }})

		ai.save(tool("try", "echo two"))
		ai.save(tool("new", "true"))
		ai.call("remove_item", `{"kind":"tool","name":"old"}`)
		equal(t, agent.call("try", `{}`), "one\n")
		equal(t, agent.toolNames(), "old try")
		equal(t, changes.Load(), 0)
		b.publish()
		until(t, "word of the change", func() bool { return changes.Load() > 0 })
		equal(t, agent.toolNames(), "new try")

		ai.save(tool("try", "echo three"))
		b.publish()
		equal(t, agent.call("try", `{}`), "three\n")
	})
}

func TestABackendThatWasDownIsServedOnceItIsUp(t *testing.T) {
	b := newBench(t)
	var up atomic.Bool
	_, server := backends(t, &up)
	lo.Must(b.Items.Create(b.id, mcpHandler(server)))
	lo.Must(b.Items.Create(b.id, tool("try", "true")))
	b.publish()
	agent := b.agent()
	equal(t, agent.toolNames(), "try")
	up.Store(true)
	until(t, "the handler's tool", func() bool { return agent.toolNames() == "picture try" })
}

func TestServedCallsHaveAHistoryOfTheirOwn(t *testing.T) {
	b := newBench(t)
	ai := b.ai()
	ai.save(tool("try", "echo old {{v}}"))
	ai.call("test_tool", `{"name":"try"}`)
	b.publish()
	agent := b.agent()
	for i := range storage.MinHistoryLimit + 2 {
		agent.call("try", fmt.Sprintf(`{"v":%d}`, i))
	}
	calls := lo.Must(b.Runs.ListServed(b.id))
	equal(t, len(calls), storage.MinHistoryLimit)
	equal(t, len(lo.Must(b.Runs.List(b.id))), 1)
	equal(t, string(lo.Must(b.Runs.Output(b.id, calls[0].ID, 0)).Data), "old 51\n")

	ai.save(tool("try", "echo new {{v}}"))
	replay := lo.Must(b.Tests.Start(b.id, lo.Must(b.Tests.FormOfRun(b.id, calls[0].ID)).Test))
	b.untilLatest(draft.StatusPassed)
	equal(t, lo.Must(b.Runs.Get(b.id, replay.ID)).Stdout, "new 51\n")
	matches(t, string(lo.Must(b.Cases.Save(b.id, calls[0].ID, "seen live", nil)).Content), `"cases":\[\{"name":"seen live","inputs":\{"v":"51"\}`)
	lo.Must0(b.Runs.Delete(b.id, calls[0].ID))
	equal(t, lo.Must(b.Runs.ListServed(b.id))[0].ID, calls[1].ID)
}

func TestAWorkflowIsPublishedAndServedWithItsPublishedSteps(t *testing.T) {
	b := newBench(t)
	step, whole := lo.Must(b.Items.Create(b.id, counter)), lo.Must(b.Items.Create(b.id, flow))
	blocked := lo.Must(b.Publishing.Check(b.id, []app.Pick{{ItemID: whole.ID, Revision: 1}}))
	matches(t, blocked[0].Problems[0].Message, `No action-type named count among the published items`)
	b.publish()

	lo.Must(b.Items.Remove(b.id, step.ID))
	matches(t, b.Publishing.Publish(b.id, lo.Must(b.Publishing.Plan(b.id)).Picks()).Error(), `^Nothing was published.*workflow/flow`)
	equal(t, b.agent().call("flow", `{"n":1}`), `{"n":1}`)
}

func TestValidationWarnsOfWhatClientsDrop(t *testing.T) {
	ai := newBench(t).ai()
	matches(t, ai.save(`{"kind":"tool","name":"a b","scriptTemplate":"true"}`), `^VALID with warnings.*warning: description: .*warning: name: .*'a_b'`)
	matches(t, ai.save(`{"kind":"handler","name":"h","description":"A test.","type":"http","httpConfig":{"endpoint":"http://127.0.0.1:1"},`+
		`"tool":{"inputSchema":{"anyOf":[{}],"properties":{"ids":{"type":"array"}}}}}`),
		`^VALID with warnings.*warning: tool.inputSchema.anyOf: .*warning: tool.inputSchema.properties.ids: `)
}
