import type { KeyboardEvent } from "react";
import { useCommand } from "../commands/useCommand";
import { useItems } from "../items/queries";
import { openTab } from "../tabs/tabs";
import { EmptyState } from "../ui/EmptyState";
import { attempt } from "../ui/notices";
import { VirtualList } from "../ui/VirtualList";
import { deleteRun } from "./actions";
import { FilterBar } from "./FilterBar";
import { useFiltered } from "./filter";
import { type History, useRuns } from "./queries";
import { RunDetails } from "./RunDetails";
import { RunLine } from "./RunLine";
import classes from "./runs.module.css";
import { useStrip } from "./stripState";

/** The history on the left, and one run's details beside it. */
export function RunBrowser({ compositionId, history }: { compositionId: string; history: History }) {
  const all = useRuns(compositionId, history);
  const items = useItems(compositionId);
  const { keys } = useCommand("test.again");
  const { pickedId, filter } = useStrip();
  const rows = useFiltered(compositionId, history, all, filter);
  const cursor = Math.max(
    0,
    rows.findIndex(({ id }) => id === pickedId),
  );
  const picked = rows[cursor];

  function onKeyDown({ key, ctrlKey, metaKey }: KeyboardEvent) {
    if (!picked || ctrlKey || metaKey) return;
    if (key === "Enter" && items.has(picked.itemId)) openTab(compositionId, { id: picked.itemId });
    if (key === "Delete") void attempt(() => deleteRun(compositionId, picked));
  }

  return (
    <>
      {filter && all.length > 0 && <FilterBar runs={all} shown={rows.length} filter={filter} />}
      <div className={classes.browser}>
        {picked ? (
          <>
            <VirtualList
              role="listbox"
              aria-label="Runs"
              rows={rows}
              rowHeight={45}
              cursor={cursor}
              onMove={({ id }, index) => useStrip.setState({ pickedId: index === 0 ? undefined : id })}
              onKeyDown={onKeyDown}
            >
              {(run, place) => (
                <div key={run.id} {...{ ...place, role: "option", "aria-selected": run === picked }}>
                  <RunLine compositionId={compositionId} run={run} item={items.get(run.itemId)} />
                </div>
              )}
            </VirtualList>
            <RunDetails compositionId={compositionId} row={picked} />
          </>
        ) : all.length > 0 ? (
          <EmptyState title="No match" text="No run fits the filter." />
        ) : (
          <EmptyState
            title="No runs yet"
            text={`Press Test… to run the open item. ${keys} runs it again after an edit.`}
          />
        )}
      </div>
    </>
  );
}
