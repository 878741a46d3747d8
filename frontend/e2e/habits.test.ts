import { connectAI, createItem, expect, pickFromPalette, test } from "./harness";

test("the real keyboard and the menu bar each run a command once, and the window is remembered", async ({ app }) => {
  const tabs = app.role("tablist", "Open items").role("tab");
  await app.resize(1100, 700);
  for (const name of ["greet", "count-text", "next-version"]) {
    await pickFromPalette(app, name);
    await app.find("h1", { name }).waitFor();
  }
  await expect.poll(tabs.count).toBe(4);

  await app.xdotool("mousemove", "700", "90", "key", "ctrl+w", "key", "ctrl+k", "type", "greet\r");
  await app.find("h1", { name: "greet" }).waitFor();
  expect(await tabs.count()).toBe(3);

  // A dialog has its own use for a key that the menu bar shows.
  await app.xdotool("key", "ctrl+shift+Return");
  await app.role("dialog").field("who").fill("keys");
  await app.xdotool("key", "ctrl+Return");
  await app.find("[role=option]", { text: "keys" }).waitFor();
  expect(await app.role("listbox", "Runs").role("option").count()).toBe(1);

  // F10 opens the first menu, and the last is Help.
  await app.xdotool("key", "--delay", "300", "F10", "Left", "Down", "Return");
  await expect.poll(app.role("dialog").text).toMatch(/Reopen closed tab\s+Ctrl\+Shift\+T/);
  await app.press("Escape", "Control+Shift+t");
  await app.find("h1", { name: "next-version" }).waitFor();

  await expect.poll(app.role("tabpanel").focused).toBe(true);
  await app.press("F6");
  await expect.poll(app.role("listbox", "Runs").focused).toBe(true);
  await app.press("F6");
  await expect.poll(app.role("tree").focused).toBe(true);
  await app.press("Control+b");
  await expect.poll(app.role("tree").count).toBe(0);

  await app.xdotool("key", "ctrl+q");
  await app.closed();
  await app.restart();
  await app.find("h1", { name: "next-version" }).waitFor();
  expect([await tabs.count(), await app.role("tree").count()]).toEqual([4, 0]);
  expect(await app.evaluate(() => innerWidth)).toBe(1100);
});

test("what is removed comes back, and so does an earlier revision", async ({ app }) => {
  await createItem(app, "tool", "mine");
  await app.button("Remove parameter 1").click();
  await app.button("Undo").click();
  await expect.poll(app.field("Name of parameter 1").text).toBe("text");
  await app.press("Control+Shift+z");
  await expect.poll(app.field("Name of parameter 1").count).toBe(0);
  await app.press("Control+z");
  await app.field("Name of parameter 1").click();
  await app.type("ual");
  await app.press("Control+z");
  await expect.poll(app.field("Name of parameter 1").text).toBe("text");
  await app.find("span", { name: "Saved" }).waitFor();

  const call = await connectAI(app, "starter");
  const { item, revision } = JSON.parse(await call("get_item", { kind: "tool", name: "mine" }));
  await call("upsert_item", { item: { ...item, scriptTemplate: "echo theirs" }, baseRevision: revision });
  await expect.poll(app.field("Script").text).toBe("echo theirs");
  await app.press("Control+Shift+h");
  const dialog = app.role("dialog");
  await expect.poll(dialog.role("option").text).toMatch(/current.*The AI/s);
  await dialog.find(".cm-changedLine", { text: "echo theirs" }).waitFor();
  await expect.poll(dialog.role("listbox").focused).toBe(true);
  await app.press("End");
  await dialog.button("Restore revision 1").click();
  await expect.poll(app.field("Script").text).toContain("wc -w");
  await app.button("Undo").click();
  await expect.poll(app.field("Script").text).toBe("echo theirs");

  await app.press("Control+e");
  await dialog.button("Add variable").click();
  await app.type("BASE");
  await dialog.field("Value of variable 1").fill("north");
  await dialog.button("Remove variable 1").click();
  await app.press("Control+z");
  await expect.poll(dialog.field("Value of variable 1").text).toBe("north");
  await dialog.button("New environment").click();
  await app.field("Name").fill("staging");
  await app.press("Enter");
  await dialog.button("Add BASE").click();
  await expect.poll(dialog.field("Value of variable 1").focused).toBe(true);
});

test("a button's tip shows under the pointer and at the keyboard's focus", async ({ app }) => {
  const tip = app.role("tooltip");
  await app.pointAt(app.button("Search"));
  await expect.poll(tip.text).toBe("Search (Ctrl+K)");
  await app.xdotool("mousemove", "600", "400");
  await expect.poll(tip.count).toBe(0);

  await app.field("Filter items").click();
  await app.press("Tab");
  await expect.poll(tip.text).toBe("New item");
  expect(await app.button("New item").attribute("aria-describedby")).toBe(await tip.find("span").attribute("id"));
  await app.press("Escape");
  await expect.poll(tip.count).toBe(0);
});
