import { expect } from "../../../frontend/e2e/harness";
import { storeFlood } from "../inputs/flood";
import { atLeast, atMost, checked, goal, median, race } from "../lab/goal";
import { inLab, type Lab } from "../lab/Lab";
import { figure } from "../lab/report";
import { timed } from "../lab/usage";
import { openItem, runItem } from "../lab/window";

const megabytes = 200;
const secrets = 10;
const stallLimitMs = 100;

const peakMibFor = (size: number) =>
  inLab(async (lab) => {
    await storeFlood(lab, size, secrets);
    const run = await lab.command("run", "-c", "bench", "flood", "--json");
    expect(JSON.parse(run.text).outputs).toEqual({ greeting: "hi world" });
    return run.mib;
  });

async function showFlood(lab: Lab) {
  await storeFlood(lab, megabytes, secrets);
  const app = await lab.window();
  await openItem(app, "flood", [".cm-content", "cat"]);
  return runItem(app, "hi world");
}

goal("A draft that prints 200 MB, with 10 secrets to mask", async (lab) => {
  const { print, masked } = await storeFlood(lab, megabytes, secrets);
  const whole = await lab.command("run", "-c", "bench", "flood", "-i", "who=command");
  expect(whole.text.startsWith(masked.repeat(megabytes)), "every byte came, and every secret is masked").toBe(true);
  const [shortMib, longMib] = [await peakMibFor(megabytes / 10), await peakMibFor(megabytes * 5)];

  const ai = await lab.connect();
  const ms = await race(
    { rounds: 5 },
    {
      ours: (who) =>
        checked(
          timed(() => ai.call("test_action_type", { name: "flood", inputs: { who } })),
          new RegExp(`^PASSED.*\\[redacted].*hi ${who}`, "s"),
        ),
      floor: () => checked(lab.run(print, { terminal: true }), String(megabytes * 1e6)),
    },
  );
  await ai.close();

  // Each in a new window, since the first run there also opens the terminal.
  const shown = [];
  for (let round = 0; round < 5; round++) {
    shown.push(await inLab(showFlood));
  }
  const [stallMs, windowMs] = [median(shown.map(({ stallMs }) => stallMs)), median(shown.map(({ ms }) => ms))];

  const rate = (took: number) => figure((megabytes / took) * 1000, "MB/s");
  return [
    ["Draftbench, through the AI's endpoint", rate(ms.ours), atLeast(ms.floor / ms.ours, 0.7, "the floor")],
    ["Floor: draining a bare PTY", rate(ms.floor)],
    ["Peak memory", figure(whole.mib, "MiB"), atMost(whole.mib / shortMib, 1.25, "that for 20 MB")],
    ["For 1,000 MB", figure(longMib, "MiB"), atMost(longMib / whole.mib, 1.25, "that for 200 MB")],
    ["In the window, with its terminal showing", rate(windowMs)],
    ["The window's longest stall", figure(stallMs), atMost(stallMs / stallLimitMs, 1, `${stallLimitMs} ms`)],
  ];
});
