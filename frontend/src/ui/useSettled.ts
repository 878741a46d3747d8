import { useTimeout } from "@mantine/hooks";
import { useState } from "react";

/** Is false for a component's first moments. Work that waits for it does not compete with drawing the window. */
export function useSettled() {
  const [settled, setSettled] = useState(false);
  useTimeout(() => setSettled(true), 150, { autoInvoke: true });
  return settled;
}
