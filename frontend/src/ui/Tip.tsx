import { Tooltip } from "@mantine/core";
import { useEffect, useId } from "react";

/** Shows an element's tip beside it. */
export function Tip({ target }: { target: HTMLElement }) {
  const id = useId();
  useEffect(() => {
    target.setAttribute("aria-describedby", id);
    return () => target.removeAttribute("aria-describedby");
  }, [target, id]);
  return <Tooltip opened target={target} fz="xs" label={<span id={id}>{target.dataset.tip}</span>} />;
}
