// A launch is timed by what is on the screen, so that the real build is measured, with no driver in it.
import { closeSync, openSync, readSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { AppWindow } from "../../../frontend/e2e/harness/AppWindow";
import { launch } from "../../../frontend/e2e/harness/webdriver";
import { cpuMsSinceStart, descendantsOf, proportionalMibOf } from "./usage";

/** Some of the screen's rows of pixels, from top to bottom. All of them would take too long to read. */
type Picture = Buffer[];

const rowStep = 7;

/** Reads the screen's file, which is in X's window dump format. */
export function pictureOf(app: AppWindow): Picture {
  const file = openSync(join(app.folder, "Xvfb_screen0"), "r");
  const read = (at: number, length: number) => {
    const bytes = Buffer.allocUnsafe(length);
    readSync(file, bytes, 0, length, at);
    return bytes;
  };
  const header = read(0, 100);
  const field = (n: number) => header.readUInt32BE(4 * n);
  const [headerBytes, height, rowBytes, colours] = [field(0), field(5), field(12), field(19)];
  const top = headerBytes + 12 * colours;
  const rows = Array.from({ length: height / rowStep }, (_, n) => read(top + n * rowStep * rowBytes, rowBytes));
  closeSync(file);
  return rows;
}

/** Allows for a caret, a mark or a line of text that differs. */
export const resembles = (wanted: Picture) => (seen: Picture) =>
  seen.filter((row, n) => !wanted[n]?.equals(row)).length <= 4;

export const hasColour = (red: number, green: number, blue: number) => (seen: Picture) =>
  seen.filter((row) => row.includes(Buffer.of(blue, green, red))).length > seen.length / 2;

/** Launches a program on the screen of app, which is not running, until it has drawn what it should. */
export async function launchUntil(app: AppWindow, program: string, isDrawn: (seen: Picture) => boolean) {
  while (isDrawn(pictureOf(app))) await sleep(10); // the last window is still going
  const began = performance.now();
  const { child, end } = launch(program, [], { env: app.env });
  try {
    while (!isDrawn(pictureOf(app))) {
      if (performance.now() - began > 30_000) throw new Error(`${program} never drew its window.`);
      await sleep(5);
    }
    const ms = performance.now() - began;
    await sleep(1000); // work that was put off counts towards memory
    const ids = [Number(child.pid), ...descendantsOf(Number(child.pid))];
    return { ms, cpuMs: cpuMsSinceStart(ids), mib: proportionalMibOf(ids), text: "drawn" };
  } finally {
    await end("SIGTERM"); // as a quit, so that the next launch has no crash to recover from
  }
}

/** Takes the picture of the window as the driver finds it after a restart, and closes it. */
export async function pictureAfterRestart(app: AppWindow, check: () => Promise<unknown>) {
  await sleep(1000); // for the tabs and panes to be stored
  await app.restart();
  await check();
  await sleep(1000);
  const picture = pictureOf(app);
  await app.kill();
  return picture;
}
