// What a user does again and again, in the words of the window.
import type { AppWindow } from "./AppWindow";
import { connectMcp } from "./mcp";

/** Makes an item from an entry of the New menu, such as "script action", and waits for its editor. */
export async function createItem(app: AppWindow, starter: string, name: string) {
  await app.button("New item").click();
  await app.role("menu").button(`New ${starter}`).click();
  await app.role("dialog").field("Name").fill(name);
  await app.role("dialog").button("Create").click();
  await app.find("h1", { name }).waitFor();
}

/** Runs the open item through the Test… dialog, with text for some of its inputs. */
export async function runTest(app: AppWindow, inputs: Record<string, string> = {}) {
  await app.button("Test…").click();
  const dialog = app.role("dialog");
  for (const [name, text] of Object.entries(inputs)) await dialog.field(name).fill(text);
  await dialog.button("Run").click();
}

/** The strip, its rows and its terminal. */
export function strip(app: AppWindow) {
  const region = app.region("Test output");
  const rows = region.role("listbox").nth(0).role("option");
  const newest = rows.nth(0);
  return {
    region,
    rows,
    newest,
    terminal: region.find("[data-terminal]").find(".xterm-rows"),
    /** The status of the newest run. */
    status: () => newest.role("img").attribute("aria-label"),
  };
}

/** Starts `draftbench mcp` for a composition, and returns a function that calls one of its tools. */
export async function connectAI(app: AppWindow, composition: string) {
  const { call } = await connectMcp(app.launch("mcp", "-c", composition));
  return call;
}

/** Opens an item or takes an action by typing its name into the palette. */
export async function pickFromPalette(app: AppWindow, name: string) {
  await app.press("Control+k");
  await app.field("Find an item or an action").fill(name);
  await app.press("Enter");
}
