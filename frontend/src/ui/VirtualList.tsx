import { clamp } from "@mantine/hooks";
import { useVirtualizer } from "@tanstack/react-virtual";
import { type HTMLAttributes, type KeyboardEvent, type ReactNode, useEffect, useId, useRef } from "react";
import classes from "./ui.module.css";

interface VirtualListProps<Row> extends Omit<HTMLAttributes<HTMLDivElement>, "children"> {
  rows: readonly Row[];
  rowHeight: number;
  /** The index of the row that the keyboard is on, or -1. */
  cursor: number;
  onMove: (row: Row, index: number) => void;
  /** Renders a row, spreading the props onto its outer element. */
  children: (row: Row, props: HTMLAttributes<HTMLElement>) => ReactNode;
}

/** A list of any length that draws only the rows in view. It is one tab stop, within which the arrow keys move. */
export function VirtualList<Row>({ rows, rowHeight, cursor, onMove, children, ...list }: VirtualListProps<Row>) {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 6,
    initialRect: { width: 0, height: innerHeight },
  });

  useEffect(() => {
    if (cursor >= 0) virtualizer.scrollToIndex(cursor);
  }, [virtualizer, cursor]);

  function onKeyDown(event: KeyboardEvent<HTMLDivElement>) {
    const page = Math.floor(event.currentTarget.clientHeight / rowHeight);
    const steps = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: rows.length, Home: -rows.length };
    if (!(event.key in steps) || event.ctrlKey || event.metaKey) return list.onKeyDown?.(event);
    event.preventDefault();
    const index = clamp(cursor + steps[event.key as keyof typeof steps], 0, rows.length - 1);
    if (rows[index]) onMove(rows[index], index);
  }

  const shown = virtualizer.getVirtualItems();
  const active = shown.some(({ index }) => index === cursor) ? id + cursor : undefined;
  const focusable = { ...list, tabIndex: 0, "aria-activedescendant": active, onKeyDown };
  return (
    <div ref={scroller} className={classes.list} {...focusable}>
      <div role="presentation" style={{ height: virtualizer.getTotalSize(), position: "relative" }}>
        {shown.map(({ index, start }) => {
          const row = rows[index] as Row;
          return children(row, {
            id: id + index,
            className: index === cursor ? `${classes.row} ${classes.cursor}` : classes.row,
            style: { top: start, height: rowHeight },
            onMouseDown: () => onMove(row, index),
          });
        })}
      </div>
    </div>
  );
}
