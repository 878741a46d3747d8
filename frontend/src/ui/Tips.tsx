import { useWindowEvent } from "@mantine/hooks";
import { useEffect, useState } from "react";
import { deferred } from "./deferred";

const Tip = deferred(async () => (await import("./Tip")).Tip);

const restMs = 400;

const tipped = ({ target }: Event) => (target instanceof Element ? target.closest<HTMLElement>("[data-tip]") : null);

/**
 * Shows the `data-tip` of the element that the pointer rests on, or that the keyboard has reached. One tooltip
 * serves the window, since one for each button costs more to make than the button.
 */
export function Tips() {
  const [hovered, setHovered] = useState<HTMLElement | null>(null);
  const [shown, setShown] = useState<HTMLElement | null>(null);
  const hide = () => {
    setHovered(null);
    setShown(null);
  };

  useWindowEvent("pointerover", (event) => setHovered(tipped(event)));
  useWindowEvent("pointerout", ({ relatedTarget }) => relatedTarget || setHovered(null));
  useEffect(() => {
    if (!hovered) return;
    const resting = setTimeout(() => setShown(hovered), restMs);
    return () => {
      clearTimeout(resting);
      setShown(null);
    };
  }, [hovered]);

  useWindowEvent("focusin", (event) => tipped(event)?.matches(":focus-visible") && setShown(tipped(event)));
  useWindowEvent("focusout", () => setShown(null));
  useWindowEvent("keydown", hide, true);
  useWindowEvent("click", hide, true);

  return shown && <Tip target={shown} />;
}
