// The process that owns a browser. Each driver connects to it and gets contexts of
// its own, which close when that driver ends. No user's code runs here.
import { serve } from "./channel.mjs";
import { chromium, defaultSwitches } from "./playwright.mjs";

/** Chromium refuses this port without trying it. */
const NOWHERE = "http://127.0.0.1:1/";

const UNWANTED_FEATURES = [
  // It describes each form of a page to Google.
  "AutofillServerCommunication",
  // Each starts a process for every context, which nothing here uses.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "SpareRendererForSitePerProcess",
  // It builds a frame anew at each navigation within a site. A page cannot tell.
  "RenderDocument",
];

/** Returns the switches that stop the background connections which Playwright's own leave. */
async function quietSwitches() {
  // Of two switches with one name the last counts, so ours has to repeat Playwright's list.
  const disabled = (await defaultSwitches()).find((one) => one.startsWith("--disable-features="));
  return [
    [disabled, ...UNWANTED_FEATURES].join(","),
    `--gaia-url=${NOWHERE}`,
    `--gcm-checkin-url=${NOWHERE}`,
    `--component-updater=url-source=${NOWHERE}`,
  ];
}

/** @type {import('playwright-core').BrowserServer | undefined} */
let server;

await serve({
  /** @param {{path: string, visible: boolean}} params */
  async launch({ path, visible }) {
    // The profile goes in our folder, which is removed however we end. The browser
    // keeps the usual one, since the path of its socket there has to be short.
    const env = { ...process.env };
    process.env.TMPDIR = process.env.TEMP = process.cwd();
    server = await chromium.launchServer({
      executablePath: path,
      headless: !visible,
      chromiumSandbox: process.getuid?.() !== 0, // as root it does not start with one
      args: await quietSwitches(),
      env,
      host: "127.0.0.1", // behind a path that cannot be guessed
    });
    server.on("close", () => process.exit());
    return server.wsEndpoint();
  },
});
await server?.close();
