import { isSuite } from "../cases/suite";
import type { storage } from "../go";
import { formatDuration } from "../ui/format";
import classes from "./strip.module.css";
import { stripOpen, useStrip } from "./stripState";

const mostBars = 16;
const [pitch, height] = [6, 20];
/** Under the bars, where a run that did not pass has a dot. */
const footing = 5;

/** An item's recent runs as bars, the newest on the right, as tall as each was long. Pressing it lists them. */
export function RunPlot({ item, runs }: { item: storage.Head; runs: storage.Row[] }) {
  const recent = runs
    .filter((run) => run.itemId === item.id && run.status !== "running" && !isSuite(run))
    .slice(0, mostBars)
    .reverse();
  if (recent.length < 2) return null;

  const durations = recent.map(({ durationMs }) => durationMs).sort((a, b) => a - b);
  const [median = 0, longest = 0] = [durations[Math.floor(durations.length / 2)], durations.at(-1)];
  const passed = recent.filter(({ status }) => status === "passed").length;
  const label = `Last ${recent.length} runs of ${item.name}: ${passed} passed, median ${formatDuration(median)}, longest ${formatDuration(longest)}`;

  function list() {
    useStrip.setState({ pickedId: undefined, filter: { itemId: item.id } });
    stripOpen.set(true);
  }

  return (
    <button
      type="button"
      aria-label={label}
      data-tip={label}
      className={`${classes.toggle} ${classes.plot}`}
      onClick={list}
    >
      <svg width={recent.length * pitch} height={height} aria-hidden>
        {recent.map(({ id, status, durationMs }, index) => {
          const tall = 2 + ((height - footing - 2) * durationMs) / Math.max(longest, 1);
          return (
            <g key={id} fill={status === "passed" ? "var(--success)" : "var(--danger)"}>
              <rect x={index * pitch + 1} y={height - footing - tall} width={4} height={tall} rx={1} />
              {status !== "passed" && <circle cx={index * pitch + 3} cy={height - 2} r={2} />}
            </g>
          );
        })}
      </svg>
    </button>
  );
}
