import type { ReactNode } from "react";
import classes from "./rows.module.css";
import { usePages } from "./usePages";

interface RowListProps<Row> {
  label: string;
  rows: readonly Row[];
  /** The index of a row that must be among those shown. */
  reach?: number;
  /** Spans a pane from edge to edge. */
  flush?: boolean;
  /** Renders a FoldRow. */
  children: (row: Row, index: number) => ReactNode;
}

/** A list whose rows differ in height. Of a long one it shows a page, and more on request. */
export function RowList<Row>({ label, rows, reach, flush, children }: RowListProps<Row>) {
  const { shown, more } = usePages(rows, reach);
  if (rows.length === 0) return null;
  return (
    <ul aria-label={label} className={classes.list} data-flush={flush}>
      {shown.map(children)}
      {more && <li className={classes.row}>{more}</li>}
    </ul>
  );
}
