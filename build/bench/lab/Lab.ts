import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { connectMcp, expect } from "../../../frontend/e2e/harness";
import { AppWindow } from "../../../frontend/e2e/harness/AppWindow";
import { launch } from "../../../frontend/e2e/harness/webdriver";
import { type Measured, measure, type Usage } from "./usage";

const built = (name: string) => join(import.meta.dirname, "../../bin", name);

/** What `make bench` has built. */
export const programs = {
  app: built("draftbench"),
  headless: built("draftbench-headless"),
  probe: built("bench/probe"),
  blank: built("bench/blank"),
};

/** One job's scratch folder, store and processes. */
export class Lab {
  readonly folder = mkdtempSync(join(tmpdir(), "draftbench-bench-"));
  readonly #env = { ...process.env, DRAFTBENCH_HOME: this.path("home"), DRAFTBENCH_KEY_PLACE: "file" };
  readonly #endings: (() => Promise<void>)[] = [];
  readonly #timer = this.converse(programs.probe, "time");

  path(name: string) {
    return join(this.folder, name);
  }

  /** Writes a file, as JSON unless it is given text, and returns its path. */
  write(name: string, content: string | object) {
    mkdirSync(dirname(this.path(name)), { recursive: true });
    writeFileSync(this.path(name), typeof content === "string" ? content : JSON.stringify(content, null, 2));
    return this.path(name);
  }

  /** Writes each item to a file in the folder `items`. */
  writeItems(...items: { name: string; [key: string]: unknown }[]) {
    for (const item of items) this.write(`items/${item.name}.json`, item);
  }

  atEnd(end: () => Promise<void>) {
    this.#endings.push(end);
  }

  /** Starts a program that lasts until the job ends. */
  #start(program: string, args: string[], variables = {}) {
    const env = { ...this.#env, ...variables };
    const started = launch(program, args, { cwd: this.folder, env, stdio: ["pipe", "pipe", "inherit"] });
    this.atEnd(() => started.end("SIGTERM"));
    return started;
  }

  /** Starts a program, to which lines are said and from which they are heard. */
  converse(program: string, ...args: string[]) {
    const { child, exited } = this.#start(program, args);
    const lines = createInterface(child.stdout as Readable)[Symbol.asyncIterator]();
    return {
      say: (line: string) => child.stdin?.write(`${line}\n`),
      hear: async (): Promise<string> => (await lines.next()).value,
      exited,
    };
  }

  /** Runs a command, which must succeed. With `terminal` its text is only the length of what it wrote to a bare PTY. */
  async run(args: string[], { dir = "", terminal = false } = {}): Promise<Measured> {
    const output = this.path("output");
    this.#timer.say(JSON.stringify({ args, dir: this.path(dir), output, terminal }));
    const { exitCode, ...usage }: Usage & { exitCode: number } = JSON.parse(await this.#timer.hear());
    const text = readFileSync(output, "utf8");
    if (exitCode !== 0) throw new Error(`${args.slice(0, 9).join(" ")} exited with ${exitCode}:\n${text.slice(-1000)}`);
    return { ...usage, text };
  }

  /** Runs a command of the headless build. */
  command = (...args: string[]) => this.run([programs.headless, ...args]);

  /** Imports the folder `items` as the composition `bench`. */
  store = () => this.command("import", "items", "-c", "bench", "--replace");

  /** Starts one of the headless build's MCP servers, by default the AI's for the composition `bench`. */
  async connect(args = ["mcp", "-c", "bench"], variables = {}) {
    const server = this.#start(programs.headless, args, variables);
    const id = Number(server.child.pid);
    const connecting = connectMcp(server);
    const started = await measure([id], () => connecting.then(() => "initialized"));
    const client = await connecting;
    return {
      ...client,
      id,
      /** What it used until it first answered. */
      started,
      /** Calls a tool, and tells what the server used for it. */
      measure: (name: string, toolArgs?: object) => measure([id], () => client.call(name, toolArgs)),
      close: () => server.end("SIGTERM"),
    };
  }

  /** Starts the servers of probe/backend.go, and returns their URL. */
  backend = () => this.converse(programs.probe, "backend").hear();

  /** Opens the window on this job's store, and closes the tab that it starts with. */
  async window() {
    const app = new AppWindow();
    this.atEnd(() => app.close());
    await app.open(this.#env.DRAFTBENCH_HOME);
    await app.find("h1").waitFor();
    await app.press("Control+w");
    await expect.poll(app.role("tab").count).toBe(0);
    return app;
  }

  async close() {
    for (const end of this.#endings.toReversed()) await end();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Does work in a lab of its own. */
export async function inLab<Result>(work: (lab: Lab) => Promise<Result>) {
  const lab = new Lab();
  try {
    return await work(lab);
  } finally {
    await lab.close();
  }
}
