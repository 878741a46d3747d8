// The process in which one run's steps execute. It opens its page ahead of time, learns
// of its run when that begins, and is killed afterwards, so nothing carries over.
import "./log.mjs"; // first, so that Playwright sees the console and streams that steps do
import { setTimeout as sleep } from "node:timers/promises";
import { serve } from "./channel.mjs";
import { newContext } from "./context.mjs";
import { chromium, exposeThrowsOfListeners } from "./playwright.mjs";
import { rehearse } from "./rehearse.mjs";
import { screenshot } from "./screenshot.mjs";
import { Stepper } from "./step.mjs";

/** @type {import('./context.mjs').Tab} */
let tab;
/** @type {import('./context.mjs').Context} */
let context;
/** @type {Stepper} */
let stepper;

const SCREENSHOT_PATIENCE_MS = 5000;

async function giveUpOnScreenshot() {
  await sleep(SCREENSHOT_PATIENCE_MS);
  throw new Error("the page does not answer");
}

exposeThrowsOfListeners();
await serve({
  /** @param {{endpoint: string, ahead: boolean}} params */
  async open({ endpoint, ahead }) {
    const browser = await (await chromium.connect(endpoint)).newContext();
    tab = { browser, page: await browser.newPage() };
    stepper = new Stepper(browser);
    if (ahead) await rehearse(tab.page);
  },

  ping: () => tab.page.evaluate("1"),

  /** @param {import('./context.mjs').Given & {dir: string, trace: boolean}} params */
  async begin({ dir, trace, ...given }) {
    if (dir) process.chdir(dir);
    if (context) tab.page = context.page; // an earlier call on this page may have put a popup there
    context = newContext(tab, given, stepper.reset());
    if (trace) await tab.browser.tracing.start({ screenshots: true, snapshots: true });
  },

  /** @param {import('./step.mjs').Step} step */
  step: (step) => stepper.run(step, context),

  screenshot: () => Promise.race([screenshot(context.page), giveUpOnScreenshot()]),

  /** @param {string} path */
  saveTrace: (path) => tab.browser.tracing.stop({ path }),
});
process.exit();
