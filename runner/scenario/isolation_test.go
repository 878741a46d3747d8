package scenario_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/samber/lo"

	"draftbench/runner"
	"draftbench/runner/draft"
)

// leaveTraces returns what it finds of an earlier run, and leaves the same.
const leaveTraces = open + `
	const found = [globalThis.left, Object.getPrototypeOf(context.page).left, await context.page.evaluate('localStorage.left ?? document.cookie')];
	globalThis.left = Object.getPrototypeOf(context.page).left = 1;
	await context.page.evaluate('localStorage.left = 1; document.cookie = "left=1"');
	return [...found, context.browser.browser().contexts().length];`

const nothingFound = `[null,null,"",1]`

// processIDs is an expression for the ids of the browser's processes, its main one first.
const processIDs = `(await (await context.browser.browser().newBrowserCDPSession()).send('SystemInfo.getProcessInfo')).processInfo.map(({ id }) => id)`

func TestRunsAtOnceShareABrowserAndNothingElse(t *testing.T) {
	t.Parallel()
	gate := filepath.Join(t.TempDir(), "gate")
	patient := trial{steps: []object{
		do(leaveTraces),
		do(`return (` + processIDs + `)[0];`),
		{"timeout": "2m", "execCode": fmt.Sprintf(`context.log('waiting');
			while (!(await import('node:fs')).existsSync(%q)) await context.page.waitForTimeout(20);
			return context.page.evaluate('localStorage.left');`, gate)},
	}}.start(t)
	patient.untilLogged(t, "waiting")

	looping := run(t, do(leaveTraces), do(`return (`+processIDs+`)[0];`), object{"execCode": `for (;;);`, "timeout": "100ms"})
	equal(t, statuses(looping), "fail: pass pass fail")
	equal(t, looping.Scenario.Steps[0].Output, nothingFound)

	lo.Must0(os.WriteFile(gate, nil, 0o600))
	passes(t, patient.wait(), `"1"`)
	equal(t, patient.wait().Scenario.Steps[1].Output, looping.Scenario.Steps[1].Output)
	passes(t, run(t, do(leaveTraces)), nothingFound)
}

func TestAPageThatWasOpenedAheadIsBlank(t *testing.T) {
	t.Parallel()
	own := runner.New(runner.Options{KeepWarm: true})
	defer own.Close()
	look := trial{runner: own, steps: []object{do(`return [context.page.url(), await context.page.content(),
		await context.page.evaluate('[document.activeElement.tagName, history.length, String(getSelection())]')];`)}}
	fresh := look.run(t)
	passes(t, look.run(t), fresh.Result)
}

func TestTheRunAfterACrashOfTheBrowserWorks(t *testing.T) {
	crashed := run(t, do(`process.kill((`+processIDs+`)[0], 'SIGKILL'); await new Promise(() => {});`))
	contains(t, crashed.Error, "The browser crashed or was closed.")

	var browser int
	lo.Must0(draft.Decode(run(t, do(`return (`+processIDs+`)[0];`)).Result, &browser))
	lo.Must0(lo.Must(os.FindProcess(browser)).Kill()) // while it is idle
	passes(t, run(t, do(open+`return 1;`)), "1")
}

func TestRunsWithOneLabelShareAPageUntilItIsSpent(t *testing.T) {
	t.Parallel()
	const count = `return context.page.evaluate(() => (window.n = (window.n ?? 0) + 1));`
	on := func(label, code string) draft.Run {
		step := object{"execCode": code, "timeout": lo.Ternary(code == count, "30s", "1s")}
		return trial{steps: []object{step}, call: draft.Call{Browser: &draft.BrowserOptions{Page: label}}}.run(t)
	}
	passes(t, on("a", count), "1")
	passes(t, on("b", count), "1")
	equal(t, on("a", `await context.page.click('#mistyped');`).Status, draft.StatusFailed)
	passes(t, on("a", count), "2")

	equal(t, on("a", `await new Promise(() => {});`).Status, draft.StatusFailed)
	fresh := on("a", count)
	passes(t, fresh, "1")
	contains(t, fresh.Stdout, "This is a new page.")

	request := trial{steps: []object{do(count)}, call: draft.Call{Browser: &draft.BrowserOptions{Page: "a"}}}.request()
	request.Environment.Secrets = nil // what the page shows of them would no longer be masked
	passes(t, shared.Prepare(request).Run(t.Context()), "1")
}

func TestTheBrowserConnectsToNothingOfItsOwnAccord(t *testing.T) {
	if os.Getenv("XDG_CURRENT_DESKTOP") != "" || !isLinux {
		t.Skip("the browser takes its proxy from the desktop's settings here")
	}
	var asked sync.Map
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		asked.Store(r.Host, true)
		w.WriteHeader(http.StatusForbidden)
	}))
	defer proxy.Close()
	for _, name := range []string{"all_proxy", "http_proxy", "https_proxy"} {
		t.Setenv(name, proxy.URL)
	}
	t.Setenv("no_proxy", "127.0.0.1")
	own := runner.New(runner.Options{})
	got := trial{runner: own, steps: []object{do(open + `
		await context.page.fill('#password', 'typed'); await context.page.click('button');
		await context.page.waitForTimeout(3000); // for whatever starts on a timer
		await context.page.goto('http://wanted.test/').catch(() => {});`)}}.run(t)
	lo.Must0(own.Close())
	passes(t, got, "")
	var hosts []string
	asked.Range(func(host, _ any) bool { hosts = append(hosts, host.(string)); return true })
	equal(t, fmt.Sprint(hosts), "[wanted.test]")
}
