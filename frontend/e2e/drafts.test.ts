import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { connectAI, createItem, expect, runTest, strip, test } from "./harness";

test("the first start opens the example, which runs at once", async ({ app }) => {
  const { region, status, rows } = strip(app);
  await app.role("tabpanel").find("h1").waitFor();
  expect(await region.button("Test output").attribute("aria-expanded")).toBe("false");
  await runTest(app);
  await expect.poll(status).toBe("passed");
  expect(await rows.count()).toBe(1);
});

test("drafts are written, tested and found again after a restart", async ({ app }) => {
  const { newest, rows, status, terminal } = strip(app);
  const gate = join(app.folder, "gate");

  await createItem(app, "script action", "hello");
  await app.button("Remove input 1").click();
  await app.button("Remove output 1").click();
  await app.button("Add input").click();
  await app.type("who");
  await app.button("Add output").click();
  await app.type("greeting");
  await app.field("Require output 1").click();
  await app
    .field("Script")
    .fill(`echo early\nuntil [ -e ${gate} ]; do sleep 0.05; done\nprintf '{"greeting":"hi %s"}\\n' {{inputs.who}}`);

  await runTest(app, { who: "bob" });
  await expect.poll(terminal.text).toContain("early");
  expect(await status()).toBe("running");
  expect(await newest.text()).toContain("Running…");
  await writeFile(gate, "");
  await expect.poll(status).toBe("passed");
  expect(await newest.text()).toContain('Outputs: {"greeting":"hi bob"}');
  await expect.poll(terminal.text).toContain("hi bob");

  await app.field("Script").fill("echo '{}'");
  await app.press("Control+Enter");
  await expect.poll(status).toBe("failed");
  expect(await newest.text()).toContain("Output: Missing required field 'greeting'.");
  expect(await rows.nth(1).text()).toContain("changed since");

  await createItem(app, "tool", "words");
  await runTest(app, { text: "one two three" });
  await expect.poll(terminal.text).toMatch(/^\s*3\s/);
  await expect.poll(status).toBe("passed");

  await createItem(app, "node action", "node-hello");
  await runTest(app, { who: "ann" });
  await expect.poll(newest.text).toContain('Outputs: {"greeting":"hi ann"}');

  await app.option("AI agent").click();
  await app.button("Test…").click();
  await expect.poll(app.role("dialog").text).toContain("Test runs of AI Agent action types are not supported yet.");
  expect(await app.role("dialog").button("Run").count()).toBe(0);

  await app.restart();
  await expect.poll(rows.count).toBe(4);
  await app.role("treeitem").find("span", { name: "words" }).waitFor();
  await app.role("treeitem").find("span", { name: "hello" }).click();
  await expect.poll(app.field("Script").text).toBe("echo '{}'");
  await app.button("Test…").click();
  await expect.poll(app.role("dialog").field("who").text).toBe("bob");
});

test("the Test… dialog checks its fields and keeps every digit", async ({ app }) => {
  const dialog = app.role("dialog");
  await createItem(app, "script action", "digits");
  await app.field("Type of input 1").choose("integer");
  await app.button("Test…").click();
  await expect.poll(dialog.field("who").focused).toBe(true);
  await app.press("Enter");
  await expect.poll(dialog.text).toContain("Required.");
  await app.type("x");
  await app.press("Enter");
  await expect.poll(dialog.text).toContain("Enter a number.");
  await dialog.field("who").fill("9007199254740993");
  await app.press("Enter");

  const { region, newest } = strip(app);
  await expect.poll(newest.text).toContain("hi 9007199254740993");
  await region.role("tab", "Inputs").click();
  await expect.poll(region.field("Inputs").text).toContain('"who": 9007199254740993');
});

test("a flood of 200 MB leaves the window working, and Stop ends it", async ({ app }) => {
  const { region, newest, status, terminal } = strip(app);
  await createItem(app, "script action", "flood");
  // It goes on printing after the 200 MB, so that Stop falls within the flood however quick the machine is.
  await app.field("Script").fill("yes 'a line of the flood' | head -c 200000000\nyes 'past the mark'");
  await runTest(app, { who: "x" });

  await expect.poll(terminal.text, { timeout: 120_000 }).toMatch(/a line of the flood|past the mark/);
  await app.field("Description").fill("");
  await app.type("typed meanwhile");
  expect(await app.field("Description").text()).toBe("typed meanwhile");
  await expect.poll(terminal.text, { timeout: 120_000 }).toContain("past the mark");

  expect(await status()).toBe("running");
  await region.button("Stop").click();
  await expect.poll(status).toBe("error");
  expect(await newest.text()).toContain("The test run was interrupted.");
});

test("output and names stay text, and the page can neither run inline code nor connect", async ({ app }) => {
  await createItem(app, "tool", "<img src=x>");
  await app.field("Script").fill(String.raw`printf '<b>bold</b> \e]8;;about:blank\alink\e]8;;\a\n'`);
  await runTest(app, { text: "x" });
  await expect.poll(strip(app).terminal.text).toContain("<b>bold</b> link");
  expect(await app.find("img, b, a").count()).toBe(0);

  const refused = await app.evaluate(async () => {
    const violation = () =>
      new Promise((resolve) => addEventListener("securitypolicyviolation", resolve, { once: true }));
    const inline = violation();
    document.head.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
    await inline;
    const connecting = violation();
    fetch("/index.html").catch(() => {});
    return { ran: "ran" in window, directive: (await connecting).effectiveDirective };
  });
  expect(refused).toEqual({ ran: false, directive: "connect-src" });
});

test("a run's terminal has nothing of the run before it, and its text can be copied", async ({ app }) => {
  const { terminal, newest } = strip(app);
  const call = await connectAI(app, "starter");
  const print = async (name, scriptTemplate) => {
    await call("upsert_item", { item: { kind: "tool", name, scriptTemplate } });
    await call("test_tool", { name });
    await expect.poll(newest.text).toContain(name);
  };
  await print("messy", String.raw`seq 500; printf '\033[1mbold\033(0\033]0;unended'`);
  await expect.poll(terminal.text).toContain("bold");
  await print("tidy", "echo plain");
  await expect.poll(async () => (await terminal.text()).trim()).toBe("plain");
  expect(await terminal.find(".xterm-bold").count()).toBe(0);

  await app.pointAt(terminal.find("span"));
  await app.xdotool("click", "--repeat", "2", "1", "key", "ctrl+c");
  await expect.poll(() => app.evaluate(() => window.runtime.ClipboardGetText())).toBe("plain");
});
