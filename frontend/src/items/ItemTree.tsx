import { Menu } from "@mantine/core";
import { IconChevronDown, IconChevronRight } from "@tabler/icons-react";
import { type KeyboardEvent, type MouseEvent, useMemo, useState } from "react";
import { useMarks } from "../cases/queries";
import { isSuite } from "../cases/suite";
import { kindOf } from "../kinds/registry";
import { useRuns } from "../runs/queries";
import { preference } from "../state/preferences";
import { openTab, useTabs } from "../tabs/tabs";
import { attempt } from "../ui/notices";
import { useSettled } from "../ui/useSettled";
import { VirtualList } from "../ui/VirtualList";
import { deleteItem, renameItem } from "./actions";
import { ItemCommands } from "./ItemCommands";
import { ItemLine } from "./ItemLine";
import { ItemVerdicts } from "./ItemVerdicts";
import classes from "./items.module.css";
import type { TreeRow } from "./rows";

export const foldedKinds = preference<string[]>("folded-kinds", []);

export const focusTree = () => document.querySelector<HTMLElement>("nav [role=tree]")?.focus();

function fold(kind: string, folded: boolean) {
  const others = foldedKinds.get().filter((other) => other !== kind);
  foldedKinds.set(folded ? [...others, kind] : others);
}

export function ItemTree({ compositionId, rows }: { compositionId: string; rows: TreeRow[] }) {
  const activeId = useTabs(compositionId).active?.id;
  const runs = useRuns(compositionId);
  const lastRuns = useMemo(
    () =>
      new Map(
        runs
          .filter((run) => !isSuite(run))
          .toReversed()
          .map((run) => [run.itemId, run]),
      ),
    [runs],
  );
  const marks = useMarks(compositionId);
  const settled = useSettled();
  const [menuAt, setMenuAt] = useState<{ left: number; top: number }>();

  // The cursor is on the active tab's item until the user moves it.
  const [moved, setMoved] = useState<{ from?: string; to?: string }>({});
  const cursorId = moved.from === activeId ? (moved.to ?? activeId) : activeId;
  const cursor = useMemo(() => rows.findIndex(({ id }) => id === cursorId), [rows, cursorId]);
  const current = rows[cursor];
  const moveTo = (id: string) => setMoved({ from: activeId, to: id });

  const folded = foldedKinds.use();
  const activate = ({ item, kind }: TreeRow) =>
    item ? openTab(compositionId, item) : fold(kind, !folded.includes(kind));

  function onKeyDown(event: KeyboardEvent) {
    if (!current || event.ctrlKey || event.metaKey) return;
    const { item, kind } = current;
    const remove = () => item && deleteItem(compositionId, item);
    const action = {
      Enter: () => activate(current),
      " ": () => activate(current),
      ArrowRight: () => fold(kind, false),
      ArrowLeft: () => (item ? moveTo(kind) : fold(kind, true)),
      F2: () => item && renameItem(compositionId, item),
      Delete: remove,
      Backspace: remove, // which is what a Mac calls Delete
    }[event.key];
    if (!action) return;
    event.preventDefault();
    void attempt(action);
  }

  function onContextMenu(event: MouseEvent) {
    event.preventDefault();
    const row = document.getElementById(event.currentTarget.getAttribute("aria-activedescendant") ?? "");
    if (row && current?.item) setMenuAt({ left: event.clientX, top: row.getBoundingClientRect().bottom });
  }

  return (
    <>
      <VirtualList
        role="tree"
        aria-label="Items"
        rows={rows}
        rowHeight={26}
        cursor={cursor}
        onMove={({ id }) => moveTo(id)}
        onKeyDown={onKeyDown}
        onContextMenu={onContextMenu}
      >
        {(row, place) => {
          const { id, item, kind, count } = row;
          const Chevron = folded.includes(kind) ? IconChevronRight : IconChevronDown;
          const state = item
            ? { "aria-level": 2, "aria-selected": id === activeId }
            : { "aria-level": 1, "aria-expanded": !folded.includes(kind) };
          return (
            <div key={id} {...{ ...place, ...state, role: "treeitem", onClick: () => activate(row) }}>
              {item ? (
                <ItemLine item={item}>
                  {settled && (
                    <ItemVerdicts
                      compositionId={compositionId}
                      item={item}
                      lastRun={lastRuns.get(id)}
                      mark={marks?.get(id)}
                    />
                  )}
                </ItemLine>
              ) : (
                <div className={classes.heading}>
                  <Chevron size={14} aria-hidden />
                  <span className="truncate">{kindOf(kind).plural}</span>
                  <span>{count}</span>
                </div>
              )}
            </div>
          );
        }}
      </VirtualList>
      <Menu opened={!!menuAt} offset={0} onClose={() => setMenuAt(undefined)}>
        <Menu.Target>
          <button
            type="button"
            tabIndex={-1}
            aria-label="Item"
            className={classes.anchor}
            style={menuAt}
            onFocus={focusTree}
          />
        </Menu.Target>
        <Menu.Dropdown>
          <ItemCommands item={current?.item} />
        </Menu.Dropdown>
      </Menu>
    </>
  );
}
