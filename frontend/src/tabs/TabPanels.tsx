import { useDidUpdate } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import type { storage } from "../go";
import { itemsQuery } from "../items/queries";
import { rememberFocus, rescueFocus } from "../shell/panes";
import { deferred } from "../ui/deferred";
import { ErrorBoundary } from "../ui/ErrorBoundary";
import { StartPage } from "./StartPage";
import { useTabs } from "./tabs";
import classes from "./tabs.module.css";

const ItemEditor = deferred(async () => (await import("../editor/ItemEditor")).ItemEditor);

export function TabPanels({ compositionId }: { compositionId: string }) {
  const { data: items } = useQuery(itemsQuery(compositionId));
  const { open, active } = useTabs(compositionId);
  useDidUpdate(rescueFocus, [active?.id]);
  return (
    <div id="editors" className={classes.panels}>
      {open.map((item) => (
        <TabPanel key={item.id} compositionId={compositionId} item={item} active={item === active} />
      ))}
      {items && !active && <StartPage compositionId={compositionId} empty={items.size === 0} />}
    </div>
  );
}

/** Makes its editor when first shown, and then keeps it, with its cursor and its undo history. */
function TabPanel({ active, ...editor }: { compositionId: string; item: storage.Head; active: boolean }) {
  const [visited, setVisited] = useState(false);
  if (active && !visited) setVisited(true);
  return (
    <div
      role="tabpanel"
      tabIndex={-1}
      onFocus={rememberFocus}
      aria-labelledby={`tab-${editor.item.id}`}
      hidden={!active}
      className={classes.panel}
    >
      <ErrorBoundary>{visited && <ItemEditor {...editor} />}</ErrorBoundary>
    </div>
  );
}
