import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { audit, createItem, expect, pickFromPalette, runTest, strip, test } from "./harness";

/** A browser starts within these waits, on a machine that may be busy. */
const slow = { timeout: 60_000 };

const stepsOf = (app) => strip(app).region.find("ol", { name: "Steps of the run" });
const statuses = (app) => () =>
  stepsOf(app)
    .role("img")
    .evaluateAll((icons) => icons.map((icon) => icon.getAttribute("aria-label")));

async function addStep(app, order, name, code) {
  await app.button("Add step").click();
  await app.type(name);
  await app.field(`Code of step ${order}`).fill(code);
}

test("a scenario's steps show as they run, and a failed one has its screenshot", async ({ app }) => {
  const { newest, status } = strip(app);
  const gate = join(app.folder, "gate");
  await createItem(app, "scenario", "walk");
  await addStep(app, 2, "never", "return 3;");
  await addStep(
    app,
    3,
    "stumble",
    `context.warn('at the gate');
const fs = await import('node:fs');
while (!fs.existsSync('${gate}')) await context.page.waitForTimeout(20);
throw new Error('tripped');`,
  );
  await app.button("Move step 3 up").click();
  await expect.poll(app.field("Name of step 2").text).toBe("stumble");
  expect(await app.field("Code of step 3").text()).toBe("return 3;");

  await runTest(app);
  await expect.poll(stepsOf(app).text, slow).toContain("warn: at the gate");
  expect(await statuses(app)()).toEqual(["pass", "in progress", "waiting"]);
  expect(await stepsOf(app).text()).toContain("saw Welcome");

  await writeFile(gate, "");
  await expect.poll(status, slow).toBe("failed");
  await expect.poll(statuses(app)).toEqual(["pass", "fail", "cancelled"]);
  expect(await newest.text()).toContain("Step 2 (stumble) failed: tripped (execCode, line 4)");
  await expect.poll(app.region("Steps").text).toContain("tripped (execCode, line 4)");
  await app.region("Steps").role("img", "Last test: fail").waitFor();
  await audit(app);
  const pictures = stepsOf(app).find("img");
  await expect
    .poll(() => pictures.evaluateAll((all) => all.map(({ alt, naturalWidth }) => [alt, naturalWidth])))
    .toEqual([["Screenshot of step 2", 1280]]);

  await app.button("Remove step 2").click();
  await app.button("Test…").click();
  await app.role("dialog").field("Keep a screenshot of every step").click();
  await app.role("dialog").button("Run").click();
  await expect.poll(statuses(app), slow).toEqual(["pass", "pass"]);
  await expect.poll(pictures.count, slow).toBe(2);
});

test("the console keeps its page, takes one row, and appends its code as a step", async ({ app }) => {
  const { newest, rows, region } = strip(app);
  const count = "return 'call ' + await context.page.evaluate(() => (window.n = (window.n ?? 0) + 1));";
  await createItem(app, "scenario", "explore");
  await app.field("Console").click();
  await app.type("context.dump");
  await expect.poll(app.find(".cm-tooltip-autocomplete").text).toContain("context.dumpDom");

  await app.field("Console").fill(count);
  await app.press("Control+Enter");
  await expect.poll(newest.text, slow).toContain("call 1");
  await app.button("Run code").click();
  await expect.poll(newest.text, slow).toContain("call 2");
  await expect.poll(rows.count).toBe(1);
  await expect.poll(region.find("ol", { name: "Calls of the console" }).text).toMatch(/call 2.*call 1/s);

  await app.button("New page").click();
  await app.button("Run code").click();
  await expect.poll(newest.text, slow).toContain("call 1");

  await app.button("Append as a step").click();
  await expect.poll(app.field("Code of step 2").text).toContain(count);
});

test("a long scenario shows a page of steps, and as far as any with a problem", async ({ app }) => {
  const cards = app.region("Steps").find("li[data-path]");
  const steps = Array.from({ length: 100 }, (_, n) => ({ execCode: n === 44 ? "return (" : `return ${n};` }));
  await writeFile(join(app.folder, "long.json"), JSON.stringify({ kind: "scenario", name: "long", steps }));
  await app.launch("import", join(app.folder, "long.json"), "-c", "starter").exited;
  await pickFromPalette(app, "long");
  await expect.poll(cards.count).toBe(45);

  await app.button("Move step 45 down").click();
  await expect.poll(cards.count).toBe(46);
  await app.button("Show more of 100").click();
  await expect.poll(cards.count).toBe(92);
  await app.button("Add step").click();
  await expect.poll(app.field("Name of step 101").focused).toBe(true);
});
