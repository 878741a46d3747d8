import { execFile } from "node:child_process";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { expect } from "vitest";
import { Locator } from "./Locator";
import { eventually, type Launched, launch, type Send, startScreen, startSession } from "./webdriver";

const keyCodes: Record<string, string> = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE007",
  Shift: "\uE008",
  Control: "\uE009",
  Alt: "\uE00A",
  Escape: "\uE00C",
  PageUp: "\uE00E",
  PageDown: "\uE00F",
  End: "\uE010",
  Home: "\uE011",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
  Delete: "\uE017",
  F1: "\uE031",
  F2: "\uE032",
  F6: "\uE036",
};

/** The real program's window, on a screen and a data folder of its own. */
export class AppWindow extends Locator {
  binary = "";
  /** A folder for the test's own files, removed afterwards. */
  folder = "";
  env: NodeJS.ProcessEnv = {};
  #screen?: Awaited<ReturnType<typeof startScreen>>;
  #session?: Awaited<ReturnType<typeof startSession>>;
  #others: Launched[] = [];

  /** Opens it on a new data folder, or on `home`. */
  async open(home?: string) {
    if (!process.env.DRAFTBENCH_E2E_BINARY) throw new Error("Set DRAFTBENCH_E2E_BINARY to a build with the e2e tag.");
    this.binary = resolve(process.env.DRAFTBENCH_E2E_BINARY);
    this.folder = await mkdtemp(join(tmpdir(), "draftbench-"));
    this.#screen = await startScreen(this.folder);
    this.env = {
      ...process.env,
      DISPLAY: this.#screen.display,
      GDK_BACKEND: "x11",
      DRAFTBENCH_HOME: home ?? join(this.folder, "home"),
      XDG_DATA_HOME: join(this.folder, "data"),
      XDG_CACHE_HOME: join(this.folder, "cache"),
      // With no session bus a test cannot touch the user's keychain.
      DBUS_SESSION_BUS_ADDRESS: "disabled:",
      NO_AT_BRIDGE: "1",
    };
    await this.restart();
  }

  /** The id of the driver's process, from which the program and its web view descend. */
  get driverId() {
    return this.#session?.id;
  }

  /** Kills the program, if it is running. */
  async kill() {
    await this.#session?.end();
    this.#session = undefined;
  }

  /** Kills the program and starts it on the same data. */
  async restart() {
    await this.kill();
    this.#session = await startSession(this.binary, this.env);
    await this.find("main").waitFor();
  }

  /** Waits until the window has closed by itself. */
  closed = () => eventually(() => expect(this.send("GET", "/title")).rejects.toThrow());

  async close() {
    await Promise.all(this.#others.map(({ end }) => end()));
    await this.kill();
    await this.#screen?.end();
    if (this.folder) await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  /** Starts another process of the program on the same data, such as `draftbench mcp`. */
  launch(...args: string[]) {
    const other = launch(this.binary, args, { env: this.env, stdio: ["pipe", "pipe", "inherit"] });
    this.#others.push(other);
    return other;
  }

  send: Send = (method, path, body) =>
    this.#session?.send(method, path, body) ?? Promise.reject(new Error("The window is not open."));

  /** Calls a function in the page and returns its result, awaited. */
  evaluate = <Args extends unknown[], Result>(read: (...args: Args) => Result, ...args: Args) =>
    this.send<Awaited<Result>>("POST", "/execute/sync", { script: `return (${read})(...arguments)`, args });

  #strike(chords: string[][]) {
    const actions = chords.flatMap((keys) => [
      ...keys.map((value) => ({ type: "keyDown", value })),
      ...keys.toReversed().map((value) => ({ type: "keyUp", value })),
    ]);
    return this.send("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  /** Presses each chord in turn: press("Control+Enter", "Tab"). */
  press = (...chords: string[]) =>
    this.#strike(chords.map((chord) => chord.split("+").map((key) => keyCodes[key] ?? key)));

  /** Types key by key into whatever has the focus. */
  type = (text: string) => this.#strike([...text].map((key) => [key]));

  /** Uses the screen's own keyboard and pointer, which reach the menu bar as the driver's do not. */
  xdotool = (...args: string[]) => promisify(execFile)("xdotool", args, { env: this.env });

  /** Sets the size of the whole window, with its menu bar. */
  async resize(width: number, height: number) {
    await this.xdotool(
      "search",
      "--name",
      "Draftbench$",
      "windowsize",
      `${width}`,
      `${height}`,
      "windowmove",
      "0",
      "0",
    );
    await expect.poll(() => this.evaluate(() => innerWidth)).toBe(width);
  }

  /** Moves the screen's own pointer onto an element. It resizes the window, so as to know where that is. */
  async pointAt(target: Locator) {
    const height = 700;
    await this.resize(1100, height);
    const { x, y } = await target.middle();
    const menuBar = height - (await this.evaluate(() => innerHeight));
    await this.xdotool("mousemove", `${x}`, `${y + menuBar}`);
  }

  /** Needs ImageMagick. The driver's own screenshots sometimes never come, and leave out native dialogs. */
  async screenshot(path: string) {
    await mkdir(dirname(path), { recursive: true });
    await this.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await promisify(execFile)("import", ["-silent", "-window", "root", "-trim", "+repage", path], { env: this.env });
  }
}
