package faults

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"

	"github.com/samber/lo"
	"google.golang.org/grpc"
	testpb "google.golang.org/grpc/interop/grpc_testing"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/reflection"

	"draftbench/app"
)

// Each secret has a mark of letters and digits, which escaping leaves as it is.
const (
	keyMark       = "Kq7xV2mZr9TbW4"
	passwordMark  = "Pw3nH8cYd5LfG6"
	basicMark     = "Bs6jR1uEa7NkM2"
	inheritedMark = "In4tC9oXe2SgD8"
	fetchedMark   = "Ft5vJ3yQb8HpA7"
	// plainMark is in a variable, and so shows that a search looks in the right place.
	plainMark = "Pl2wU6iOc4ZsE9"

	key = `a "b/+é&` + keyMark + `\ %z`
)

// kind says how to call an item of testdata/kinds.yaml.
type kind struct {
	// tester is the AI's tool, and field its argument for the inputs.
	name, tester, field string
	// share is its part of a mixed load.
	share int
}

var kinds = []kind{
	{"tool", "test_tool", "params", 25},
	{"script", "test_action_type", "inputs", 20},
	{"node", "test_action_type", "inputs", 6},
	{"http", "test_handler", "arguments", 15},
	{"openapi", "test_handler", "arguments", 10},
	{"grpc", "test_handler", "arguments", 10},
	{"mcp", "test_handler", "arguments", 3},
	{"scenario", "run_scenario", "inputs", 1},
	{"workflow", "test_workflow", "inputs", 10},
}

func (k kind) inputs(v string) object {
	if k.name == "grpc" {
		return object{"responseStatus": object{"message": v}}
	}
	return object{"v": v}
}

func (k kind) test(v string) (tool string, arguments object) {
	return k.tester, object{"name": k.name, k.field: k.inputs(v)}
}

// installKinds stores and publishes testdata/kinds.yaml as "demo", with its secrets and its backends.
func (m *machine) installKinds() {
	m.env = append(m.env, "INHERITED_TOKEN="+inheritedMark)
	m.run("import", lo.Must(filepath.Abs("testdata/kinds.yaml")), "-c", "demo")
	for name, value := range map[string]string{
		"KEY": key, "BASIC": "bob:" + basicMark, "LOGIN": text(object{"user": "bob", "password": "p/w+" + passwordMark}),
	} {
		matches(m.t, m.try(value, "secret", "set", name, "-c", "demo"), "exit 0$")
	}
	variables := map[string]string{
		"PLAIN": plainMark, "WEB": m.serveWeb(), "GRPC": m.serveGRPC(), "SELF": m.command(m.t.Context()).Path,
		"INNER": m.write("inner.json", text(tool("mcp", `echo {{v}} "$GIVEN"`))),
	}
	m.open(func(w *app.Workbench) {
		lo.Must0(w.Environments.SetVariables(lo.Must(w.CompositionNamed("demo")).ID, "", nil, variables))
	})
	m.run("publish", "-c", "demo")
}

const description = `{"openapi":"3.1.0","info":{"title":"Echo","version":"1"},"paths":{"/echo":{"get":{
	"operationId":"openapi","summary":"Echo.","parameters":[{"name":"v","in":"query","schema":{"type":"string"}}]}}}}`

// serveWeb answers with all that it was sent.
func (m *machine) serveWeb() (url string) {
	server := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		w.Header().Set("Content-Type", "application/json")
		switch {
		case r.URL.Path == "/openapi.json":
			fmt.Fprint(w, description)
			return
		case r.URL.Path == "/token":
			fmt.Fprintf(w, `{"access_token":%q,"token_type":"bearer"}`, fetchedMark)
			return
		case strings.Contains(string(body), "hang-up"):
			panic(http.ErrAbortHandler)
		case strings.Contains(string(body), "fail"):
			w.WriteHeader(http.StatusForbidden)
		}
		_ = json.NewEncoder(w).Encode([]any{r.URL.String(), string(body), r.Header})
	}))
	// An idle connection is kept for 90 seconds, which only the long form waits out.
	server.Config.SetKeepAlivesEnabled(soaking)
	server.Start()
	m.t.Cleanup(server.Close)
	return server.URL
}

type echoService struct {
	testpb.UnimplementedTestServiceServer
}

func (echoService) UnaryCall(ctx context.Context, request *testpb.SimpleRequest) (*testpb.SimpleResponse, error) {
	credential := strings.Join(metadata.ValueFromIncomingContext(ctx, "authorization"), "")
	if request.GetResponseStatus().GetMessage() == "fail" {
		return nil, fmt.Errorf("%s is refused", credential)
	}
	return &testpb.SimpleResponse{Username: request.GetResponseStatus().GetMessage(), Payload: &testpb.Payload{Body: []byte(credential)}}, nil
}

func (m *machine) serveGRPC() (address string) {
	listener, server := lo.Must(net.Listen("tcp", "127.0.0.1:0")), grpc.NewServer()
	testpb.RegisterTestServiceServer(server, echoService{})
	reflection.Register(server)
	go func() { _ = server.Serve(listener) }()
	m.t.Cleanup(server.Stop)
	return listener.Addr().String()
}
