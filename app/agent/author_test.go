package agent_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/samber/lo"

	"draftbench/app"
	"draftbench/runner/draft"
	"draftbench/storage"
)

const counter draft.JSON = `{"kind":"action-type","name":"count","description":"A test.","executionMode":"script",` +
	`"inputs":[{"name":"n","type":"integer","default":9007199254740995}],"outputs":[{"name":"n","type":"integer","required":true}],` +
	`"scriptTemplate":"printf '{\"n\":%s}\\n' {{inputs.n}}; echo warn >&2"}`

func TestTheWorkingLoopKeepsDigits(t *testing.T) {
	everyWay(t, func(t *testing.T, dial func(*mcp.Server, *mcp.ClientOptions) client) {
		ai := dial(newBench(t).author(), nil)
		matches(t, ai.save(draft.JSON(strings.Replace(string(counter), "inputs.n", "inputs.nobody", 1))),
			`^INVALID: action-type/count \(revision 1\)\n- error: scriptTemplate.*nobody`)
		matches(t, ai.call("validate_composition", `{}`), `^INVALID: action-type/count`)
		equal(t, ai.save(draft.String(string(counter))), "VALID: action-type/count (revision 2)")
		matches(t, ai.call("get_item", `{"kind":"action-type","name":"count"}`), `"default":9007199254740995.*"revision":2\}$`)

		for _, inputs := range []draft.JSON{`{"n":9007199254740993}`, draft.String(`{"n":9007199254740993}`)} {
			result := ai.result("test_action_type", fmt.Sprintf(`{"name":"count","inputs":%s,"subjectId":"","environmentId":null}`, inputs))
			matches(t, textOf(result), `^PASSED: action-type count \(exit 0, \d+ ms\)\nOutputs: \{"n":9007199254740993\}\nstdout:\n[^\n]+\nstderr:\nwarn$`)
			id := strings.TrimPrefix(result.Content[1].(*mcp.TextContent).Text, "Run id: ")
			matches(t, ai.call("get_test_run", fmt.Sprintf(`{"runId":%q}`, id)), `"author":"ai".*"outputs":\{"n":9007199254740993\}`)
		}
		equal(t, ai.call("test_action_type", `{"name":"count","inputs":{"n":"x"}}`),
			"ERROR: action-type count\nFix the inputs and run again.\n- Input: Field 'n' expected type integer but got string.")
		equal(t, strings.Contains(ai.call("list_test_runs", `{}`), `"stdout"`), false)
		ai.call("remove_item", `{"kind":"action-type","name":"count"}`)
		matches(t, ai.call("get_composition", `{}`), `"items":\[\]`)
	})
}

func TestEveryExampleInTheInstructionsIsValid(t *testing.T) {
	b := newBench(t)
	ai := b.ai()
	text := ai.call("get_instructions", `{}`)
	equal(t, ai.InitializeResult().Instructions, text)
	matches(t, text[:2000], `call get_instructions`) // as much as some clients show
	for line := range strings.Lines(text) {
		if strings.HasPrefix(line, `{"kind":`) {
			ai.save(draft.JSON(line))
		} else if strings.Contains(line, `{"kind":`) {
			t.Errorf("an example must begin its line: %s", line)
		}
	}
	items := lo.Must(b.CheckAll(b.id))
	equal(t, len(items), strings.Count(text, "\n{\"kind\":"))
	for _, item := range items {
		for _, problem := range item.Problems {
			if !strings.HasPrefix(problem.Message, "No environment has") { // only the user can add those
				t.Errorf("%s/%s: %s", item.Kind, item.Name, problem)
			}
		}
	}
	matches(t, ai.call("test_tool", `{"name":"count-matches","params":{"text":"a b\nb\nc","word":"b"}}`), `^PASSED.*stdout:\n2$`)
	matches(t, ai.call("test_action_type", `{"name":"word-stats","inputs":{"text":"a b c"}}`), `^PASSED.*Outputs: \{"words":3\}`)
}

func TestOnlyToolsThatReadAreHarmless(t *testing.T) {
	for _, tool := range lo.Must(newBench(t).ai().ListTools(t.Context(), nil)).Tools {
		verb, _, _ := strings.Cut(tool.Name, "_")
		if hints := tool.Annotations; verb == "test" || verb == "run" || verb == "exec" {
			equal(t, !hints.ReadOnlyHint && *hints.DestructiveHint && *hints.OpenWorldHint, true)
		} else if verb == "get" || verb == "upsert" {
			equal(t, hints.ReadOnlyHint, verb == "get")
		}
	}
}

func TestABadCallSaysHowToMendIt(t *testing.T) {
	t.Parallel()
	ai := newBench(t).ai()
	ai.save(tool("try", "true"))
	for _, c := range [][3]string{
		{"test_tool", `{"name":"ghost"}`, `^No tool named ghost in composition demo$`},
		{"test_tool", `{"name":"try","inputs":{}}`, `^Unknown argument 'inputs'\. Call test_tool with \{name: string, params\?: object, `},
		{"test_tool", `{}`, `^Missing required argument 'name'\.`},
		{"test_tool", `{"name":"try","params":"{\"v\":"}`, `^Argument 'params' is text that spells no object \(line 1: not JSON`},
		{"test_tool", `{"name":"try","params":7}`, `^Argument 'params' expected type object but got number\.`},
		{"test_tool", `{"name":"try","subjectId":1e40}`, `^Argument 'subjectId' is out of range\.$`},
		{"test_tool", `{"name":"try","subjectId":7}`, `Subject not found`},
		{"test_tool", `{"name":"try","environmentId":"moon"}`, `^Environment not found: moon`},
		{"test_tool", `[]`, `^The arguments must be a JSON object`},
		{"upsert_item", `{"item":{"name":"x"}}`, `^The item has no kind\.$`},
		{"upsert_item", `{"item":{"kind":"gadget","name":"x"}}`, `^Unknown kind 'gadget'; use one of .*tool`},
		{"upsert_item", `{"item":{"kind":"tool","name":"try"},"baseRevision":9}`, `is at revision 1, not 9.*get_item`},
		{"upsert_item", `{"item":` + strings.Repeat("[", 600) + strings.Repeat("]", 600) + `}`, `limit of 500 levels`},
		{"upsert_item", `{"item":{"kind":"tool","name":"x","description":"` + strings.Repeat("x", draft.MaxItemBytes) + `"}}`, `limit of 8 MiB`},
		{"get_test_run", `{"runId":"nope"}`, `^Run not found: nope`},
	} {
		matches(t, ai.refusal(c[0], c[1]), c[2])
	}
}

func TestAnyValueInAnyArgumentGetsAnAnswer(t *testing.T) {
	ai := newBench(t).ai()
	values := []string{`null`, `""`, `-1`, `1e999`, `true`, `[]`, `{}`, `"\u0000/../"`, `{"kind":"tool","name":7,"parameters":7}`}
	for _, tool := range lo.Must(ai.ListTools(t.Context(), nil)).Tools {
		for _, value := range values {
			var arguments draft.Object
			for name := range tool.InputSchema.(map[string]any)["properties"].(map[string]any) {
				arguments = arguments.With(name, draft.JSON(value))
			}
			if text := textOf(ai.result(tool.Name, string(arguments.JSON()))); strings.Contains(text, "internal error") {
				t.Errorf("%s with %s: %s", tool.Name, value, text)
			}
		}
	}
}

func TestNoOutputSwampsASummary(t *testing.T) {
	ai := newBench(t).ai()
	outputs := make([]draft.JSON, 2000)
	for i := range outputs {
		outputs[i] = draft.JSON(fmt.Sprintf(`{"name":"o%d","required":true}`, i))
	}
	ai.save(counter.Object().With("outputs", draft.Array(outputs...)).
		With("scriptTemplate", draft.String(`seq 100000 >&2; printf '{"n":"%s"}\n' "$(printf %sé {1..99999})100000"; echo end`)).JSON())
	text := ai.call("test_action_type", `{"name":"count"}`)
	matches(t, text, `^FAILED.*\nOutputs: \{"n":"1é2.*… \[\d+ more chars left out\]\nProblems:\n- Output: Missing required field 'o0'\..*`+
		`\[\d+ more lines left out\]\nstdout \(last 4000 chars\):\n….*é100000"\}\nend\nstderr \(last 4000 chars\):\n….*\n100000$`)
	equal(t, len([]rune(text)) < 21_000, true)
}

func TestAClosedEnvironmentIsNeitherUsedNorShown(t *testing.T) {
	b := newBench(t)
	ai := b.ai()
	lo.Must(b.Environments.Create(b.id, "live"))
	ai.save(tool("try", "echo private"))
	matches(t, ai.call("test_tool", `{"name":"try","environmentId":"live"}`), `^ERROR: tool try\nEnvironment 'live' is closed to the AI\.`)

	test := storage.Test{ItemID: lo.Must(b.ItemNamed(b.id, "tool", "try")).ID, Environment: "live"}
	run := lo.Must(lo.Must(b.Start(t.Context(), app.Order{CompositionID: b.id, Test: test})).Wait())
	record := ai.call("get_test_run", fmt.Sprintf(`{"runId":%q}`, run.ID))
	matches(t, record, `"status":"passed"`)
	equal(t, strings.Contains(record, "private"), false)
}

func TestTheAIIsToldOfAValueThatWasNotDeclared(t *testing.T) {
	ai := newBench(t).ai()
	ai.save(tool("try", "echo {{v}}"))
	equal(t, len(ai.result("test_tool", `{"name":"try","params":{"v":"a"}}`).Content), 2)
	result := ai.result("test_tool", `{"name":"try","params":{"w":"a"}}`)
	matches(t, textOf(result), `^PASSED`)
	matches(t, result.Content[2].(*mcp.TextContent).Text, `\n- The item has no parameter 'w'; the nearest is 'v'\.$`)
}
