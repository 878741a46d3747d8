import { useTimeout } from "@mantine/hooks";
import { useEffect, useRef, useState } from "react";
import { onEvent, Runs } from "../go";
import type { RunViewProps } from "../kinds/kind";
import { reportError } from "../ui/notices";
import { createPump } from "./pump";
import classes from "./runs.module.css";
import { openTerminal } from "./terminal";

/** A run's output as a terminal shows it, live or replayed. */
export function LiveOutput({ compositionId, run: { id, status } }: RunViewProps) {
  const parent = useRef<HTMLDivElement>(null);
  const wake = useRef(() => {});
  const [terminal, setTerminal] = useState<ReturnType<typeof openTerminal>>();

  // In a task of its own: together with loading its code it would stall the window.
  useTimeout(() => parent.current && setTerminal(openTerminal(parent.current)), 0, { autoInvoke: true });
  useEffect(() => terminal?.close, [terminal]);

  useEffect(() => {
    if (!terminal) return;
    terminal.clear();
    const read = (from: number) => Runs.Output(compositionId, id, from);
    const pump = createPump({ read, write: terminal.write, fail: reportError });
    const stopListening = onEvent("composition-run-output", ({ runId }) => runId === id && pump.wake());
    wake.current = pump.wake;
    pump.wake();
    return () => {
      stopListening();
      pump.stop();
    };
  }, [terminal, compositionId, id]);

  // No event of its own announces the last of the output.
  useEffect(() => {
    if (status !== "running") wake.current();
  }, [status]);

  return (
    <div className={classes.terminal}>
      <div ref={parent} data-terminal />
    </div>
  );
}
