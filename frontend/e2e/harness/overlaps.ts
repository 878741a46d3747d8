/** Runs in the page. Names the controls and texts that lie on one another, or that their pane cuts off at the side. */
export function overlaps(): string[] {
  const within = [...document.querySelectorAll("[role=dialog]")].at(-1) ?? document.body;
  const parts = "button, input, textarea, select, label, summary, h1, h2, p, [role=tab], [role=img], .cm-editor";
  // These lie over others by design: a button inside its box, a notice, and the hidden inputs of drawn controls.
  const floating = "[data-position], [role=status] *, [type=radio], .react-flow *, details:not([open]) > div *";
  const nameOf = (element: Element) => element.ariaLabel || element.textContent?.slice(0, 40) || element.tagName;
  const faults: string[] = [];

  const boxes = [...within.querySelectorAll(parts)].flatMap((element) => {
    if (element.closest(floating) || getComputedStyle(element).visibility === "hidden") return [];
    let { left, right, top, bottom } = element.getBoundingClientRect();
    for (let pane = element.parentElement; pane && right > left && bottom > top; pane = pane.parentElement) {
      const { overflowX } = getComputedStyle(pane);
      if (overflowX === "visible") continue;
      const edge = pane.getBoundingClientRect();
      if (right > edge.right + 1 && !pane.matches("[role=tablist]")) faults.push(`${nameOf(element)} is cut off`);
      [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
    }
    return right > left && bottom > top ? [{ element, left, right, top, bottom }] : [];
  });

  for (const [index, a] of boxes.entries()) {
    for (const b of boxes.slice(index + 1)) {
      const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (width > 1 && height > 1 && !a.element.contains(b.element)) {
        faults.push(`${nameOf(a.element)} overlaps ${nameOf(b.element)}`);
      }
    }
  }
  return faults;
}
