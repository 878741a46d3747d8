package agent_test

import (
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/samber/lo"
	"mvdan.cc/sh/v3/shell"

	"draftbench/app/agent"
	"draftbench/runner/draft"
)

func (b bench) endpoint() (*agent.Endpoint, agent.Connection) {
	endpoint := agent.OpenEndpoint(b.Workbench)
	b.t.Cleanup(func() { _ = endpoint.Close() })
	return endpoint, lo.Must(endpoint.Connect.Get(b.id))
}

// knock returns the status of an initialize with these headers, given as name and value in turn.
func knock(address string, headers ...string) int {
	request := lo.Must(http.NewRequest(http.MethodPost, address, strings.NewReader(
		`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}`)))

	for _, header := range lo.Chunk(append(headers, "Content-Type", "application/json", "Accept", "application/json, text/event-stream"), 2) {
		request.Header.Set(header[0], header[1])
	}
	request.Host, request.Close = request.Header.Get("Host"), true
	response, err := http.DefaultClient.Do(request)
	lo.Must0(err)
	defer response.Body.Close()
	return response.StatusCode
}

func TestARequestNeedsItsCompositionsTokenAndALocalOrigin(t *testing.T) {
	b := newBench(t)
	endpoint, own := b.endpoint()
	other := lo.Must(endpoint.Connect.Get(lo.Must(b.EnsureComposition("other")).ID))
	const auth = "Authorization"
	token := "Bearer " + own.Token

	equal(t, knock(own.URL, auth, token), http.StatusOK)
	equal(t, knock(own.URL, "X-Axiom-Session-Token", own.Token), http.StatusOK)
	equal(t, knock(own.URL, auth, token, "Origin", "http://localhost:6274"), http.StatusOK)
	equal(t, knock(own.URL), http.StatusUnauthorized)
	equal(t, knock(own.URL, auth, "Bearer "+other.Token), http.StatusUnauthorized)
	equal(t, knock(own.URL+"0", auth, token), http.StatusUnauthorized)
	for _, origin := range []string{"https://other.example", "null", "http://localhost.other.example"} {
		equal(t, knock(own.URL, auth, token, "Origin", origin), http.StatusForbidden)
	}
	equal(t, knock(own.URL, auth, token, "Host", "other.example"), http.StatusForbidden)

	for _, era := range eras {
		matches(t, connect(t, at(other.URL, other.Token), era, nil).call("get_composition", `{}`), `^\{"name":"other"`)
	}
	replaced := lo.Must(endpoint.Connect.ReplaceToken(b.id))
	equal(t, knock(own.URL, auth, token), http.StatusUnauthorized)
	equal(t, knock(own.URL, auth, "Bearer "+replaced.Token), http.StatusOK)
}

func TestTheAddressSurvivesRestartsAndATakenPort(t *testing.T) {
	b := newBench(t)
	restart := func() agent.Connection {
		endpoint, connection := b.endpoint()
		equal(t, knock(connection.URL, "Authorization", "Bearer "+connection.Token), http.StatusOK)
		lo.Must0(endpoint.Close())
		return connection
	}
	first := restart()
	equal(t, restart().URL, first.URL)
	address := lo.Must(url.Parse(first.URL))

	squatter := lo.Must(net.Listen("tcp", address.Host))
	lo.Must0(agent.OpenEndpoint(b.Workbench).Close()) // no one was shown this address
	lo.Must0(squatter.Close())
	equal(t, restart().URL, first.URL)

	squatter = lo.Must(net.Listen("tcp", address.Host))
	moved := restart()
	lo.Must0(squatter.Close())
	equal(t, strconv.Itoa(moved.MovedFrom), address.Port())
	equal(t, restart().URL, moved.URL)
	equal(t, restart().MovedFrom, 0)
}

func TestSnippetsKeepAnyNameAsText(t *testing.T) {
	home := t.TempDir()
	t.Setenv("DRAFTBENCH_HOME", home)
	b := newBench(t)
	const name = `Bob's "café" $(x)`
	b.id = lo.Must(b.EnsureComposition(name)).ID
	_, connection := b.endpoint()
	text := func(snippets []agent.Snippet, client string) string {
		found, _ := lo.Find(snippets, func(s agent.Snippet) bool { return s.Client == client })
		return found.Text
	}
	entry := func(snippets []agent.Snippet, client, key string) draft.JSON {
		return lo.Must(draft.ParseJSON([]byte(text(snippets, client)))).Object().Get(key).Object().Get("draftbench-bob-s-caf-x")
	}

	remote := `"url":"` + connection.URL + `","headers":{"Authorization":"Bearer ` + connection.Token + `"}}`
	equal(t, string(entry(connection.Snippets, "Cursor", "mcpServers")), `{`+remote)
	equal(t, string(entry(connection.Snippets, "LM Studio", "mcpServers")), `{`+remote)
	equal(t, string(entry(connection.Snippets, "VS Code", "servers")), `{"type":"http",`+remote)
	desktop := entry(connection.Snippets, "Claude Desktop", "mcpServers").Object()
	equal(t, desktop.Get("args"), draft.Array(`"mcp"`, `"-c"`, draft.String(name)))
	equal(t, desktop.Get("env").Object().Get("DRAFTBENCH_HOME").Text(), home)
	matches(t, text(connection.Snippets, "Codex"), `^\[mcp_servers.draftbench-bob-s-caf-x\]\nurl = ".*"\nhttp_headers = \{ Authorization = "Bearer \w+" \}$`)
	equal(t, lo.LastOrEmpty(lo.Must(shell.Fields(text(connection.Snippets, "Claude Code"), nil))), "Authorization: Bearer "+connection.Token)
	equal(t, lo.LastOrEmpty(lo.Must(shell.Fields(text(connection.StdioSnippets, "Claude Code"), nil))), name)
}
