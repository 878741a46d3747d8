import { Tabs } from "@mantine/core";
import { useState } from "react";
import type { storage } from "../go";
import type { RunView } from "../kinds/kind";
import { kindOf } from "../kinds/registry";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { useRun } from "./queries";
import { RunActions } from "./RunActions";
import classes from "./runs.module.css";
import { commonViews } from "./views";

/** A tab's value becomes part of an id, which takes no spaces. */
const keyOf = ({ label }: RunView) => label.replaceAll(" ", "-");

export function RunDetails({ compositionId, row }: { compositionId: string; row: storage.Row }) {
  const run = useRun(compositionId, row);
  const [picked, setPicked] = useState<{ runId?: string; key: string | null }>();
  const views = [...(kindOf((run ?? row).itemType).runViews ?? []), ...commonViews]
    .filter((view) => run && view.applies(run))
    .filter((view, index, all) => all.findIndex(({ label }) => label === view.label) === index);
  const shown = views.find((view) => picked?.runId === run?.id && picked?.key === keyOf(view)) ?? views[0];
  return (
    <Tabs
      unstyled
      className={classes.details}
      value={shown ? keyOf(shown) : null}
      onChange={(key) => setPicked({ runId: run?.id, key })}
    >
      <div className={classes.detailsBar}>
        <Tabs.List aria-label="Details of the run">
          {views.map((view) => (
            <Tabs.Tab key={view.label} value={keyOf(view)}>
              {view.label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <RunActions key={row.id} compositionId={compositionId} run={row} />
      </div>
      {run && shown && (
        <Tabs.Panel
          key={shown.lasting ? shown.label : run.id + shown.label}
          value={keyOf(shown)}
          className={classes.view}
        >
          <ErrorBoundary>{shown.render({ compositionId, run })}</ErrorBoundary>
        </Tabs.Panel>
      )}
    </Tabs>
  );
}
