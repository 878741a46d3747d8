import { IconDots } from "@tabler/icons-react";
import { useState } from "react";
import { QuietButton } from "./QuietButton";

/** More than fit in the window, and few enough to draw without a stall. */
const pageSize = 40;

/** Returns the first page of a long list, or as far as `reach` has been, and a button for more if there are any. */
export function usePages<Row>(rows: readonly Row[], reach = 0) {
  const [count, setCount] = useState(pageSize);
  if (reach >= count) setCount(reach + 1);
  const more = rows.length > count && (
    <QuietButton icon={IconDots} onClick={() => setCount(count * 2)}>
      Show more of {rows.length.toLocaleString()}
    </QuietButton>
  );
  return { shown: rows.slice(0, count), more };
}
