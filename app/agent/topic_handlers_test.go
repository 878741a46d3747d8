package agent_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/samber/lo"

	"draftbench/app"
	"draftbench/runner/draft"
)

// saveAPI saves a handler of 25 operations, and returns the count of requests to its server.
func saveAPI(t *testing.T, ai client) *atomic.Int32 {
	var paths draft.Object
	for i := range 25 {
		operation := fmt.Sprintf(`{"get":{"parameters":[{"name":"n","in":"query","description":%q}]}}`, strings.Repeat("long ", 10_000*(i/24)))
		paths = append(paths, draft.Member{Name: fmt.Sprint("/pots/", i), Value: draft.JSON(operation)})
	}
	requests := &atomic.Int32{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if requests.Add(1); r.URL.Path == "/api.json" {
			fmt.Fprintf(w, `{"openapi":"3.1.0","paths":%s}`, paths.JSON())
		} else {
			fmt.Fprintf(w, `{"n":%s}`, r.URL.Query().Get("n"))
		}
	}))
	t.Cleanup(server.Close)
	ai.save(draft.JSON(fmt.Sprintf(`{"kind":"handler","name":"api","type":"openapi","openAPIConfig":{"specURL":"%s/api.json"}}`, server.URL)))
	return requests
}

func TestTheAIListsAndTestsAHandlersTools(t *testing.T) {
	b := newBench(t)
	ai := b.ai()
	requests := saveAPI(t, ai)
	matches(t, ai.call("list_handler_tools", `{"name":"api"}`), `^{"total":25,"nextOffset":20,"tools":\[{"name":"get_pots_0",.*"inputSchema":{`)
	matches(t, ai.call("list_handler_tools", `{"name":"api","offset":24}`), `^{"total":25,"tools":.{1,200}Left out for its size`)
	matches(t, ai.call("list_handler_tools", `{"name":"api","query":"pots 13"}`), `^{"total":1,.*get_pots_13`)
	matches(t, ai.call("test_handler", `{"name":"api","tool":"get_pots_1","arguments":{"n":9007199254740993}}`),
		`^PASSED: handler api .*\nResult: {"n":9007199254740993}$`)

	lo.Must(b.Environments.Create(b.id, "production"))
	before := requests.Load()
	matches(t, ai.refusal("list_handler_tools", `{"name":"api","environmentId":"production"}`), "closed to the AI")
	matches(t, ai.call("test_handler", `{"name":"api","tool":"get_pots_1","environmentId":"production"}`), "^ERROR.*closed to the AI")
	equal(t, requests.Load(), before)
}

func TestThePickerSearchesWithoutAskingTheBackendAgain(t *testing.T) {
	b := newBench(t)
	requests := saveAPI(t, b.ai())
	from := app.ToolSource{CompositionID: b.id, ItemID: lo.Must(b.Items.List(b.id))[0].ID}
	equal(t, lo.Must(b.Tools.Load(from)), 25)
	page := lo.Must(b.Tools.Search(from, "pots_2", 1, 2))
	equal(t, fmt.Sprint(page), "{[{get_pots_20 GET /pots/20  } {get_pots_21 GET /pots/21  }] 6}")
	matches(t, string(lo.Must(b.Tools.Get(from, "get_pots_2")).InputSchema), `"properties":{"n":`)
	equal(t, requests.Load(), 1)
	lo.Must(b.Tools.Load(from))
	equal(t, requests.Load(), 2)
}
