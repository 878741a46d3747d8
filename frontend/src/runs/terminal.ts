import { FitAddon } from "@xterm/addon-fit";
import { type ITheme, Terminal } from "@xterm/xterm";
import xtermStyles from "@xterm/xterm/css/xterm.css?inline";
import ownStyles from "./terminal.css?inline";

const paletteNames = {
  background: "inset",
  foreground: "text",
  selectionBackground: "code-selection",
  scrollbarSliderBackground: "edge",
  red: "danger",
  green: "success",
  yellow: "warning",
  blue: "code-name",
  magenta: "code-keyword",
} satisfies ITheme;

/** xterm cannot read CSS variables, so it is given their values as they are now. */
function currentTheme(): ITheme {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(
    Object.entries(paletteNames).map(([key, name]) => [key, style.getPropertyValue(`--${name}`)]),
  );
}

/** Links, which stay text, and changes to the palette, which would outlast their run. */
const ignoredCommands = [8, 4, 10, 11, 12];

/** Ends any sequence that was cut off, and resets the terminal. As a write, it waits for those before it. */
const reset = new TextEncoder().encode("\x18\x1bc");

/** xterm yields only between writes, and a whole page of short lines would hold the window up. */
const pieceSize = 2048;

/** xterm keeps rewriting its style sheets. Outside a shadow root, each time has all of the page's read again. */
function secluded(host: HTMLElement) {
  const [style, inside] = [document.createElement("style"), document.createElement("div")];
  style.textContent = xtermStyles + ownStyles;
  host.attachShadow({ mode: "open" }).append(style, inside);
  return inside;
}

/** Opens a terminal that only shows text, and that follows the size of parent and the window's theme. */
export function openTerminal(parent: HTMLElement) {
  const terminal = new Terminal({
    convertEol: true,
    disableStdin: true,
    cursorInactiveStyle: "none",
    scrollback: 10_000,
    minimumContrastRatio: 4.5,
    fontFamily: getComputedStyle(parent).getPropertyValue("--mantine-font-family-monospace"),
    fontSize: 12,
    lineHeight: 1.2,
    theme: currentTheme(),
  });
  for (const command of ignoredCommands) terminal.parser.registerOscHandler(command, () => true);
  // Keys are the window's, so that Tab leaves and shortcuts work. Shift+PageUp and PageDown still scroll.
  terminal.attachCustomKeyEventHandler(({ key, shiftKey }) => shiftKey && key.startsWith("Page"));
  const fit = new FitAddon();
  terminal.loadAddon(fit);
  terminal.open(secluded(parent));
  terminal.textarea?.setAttribute("aria-label", "Live output");
  fit.fit();

  const resized = new ResizeObserver(() => fit.fit());
  resized.observe(parent);
  const themed = new MutationObserver(() => {
    terminal.options.theme = currentTheme();
  });
  themed.observe(document.documentElement, { attributeFilter: ["data-mantine-color-scheme"] });

  return {
    write(bytes: Uint8Array) {
      for (let at = 0; at < bytes.length; at += pieceSize) terminal.write(bytes.subarray(at, at + pieceSize));
      return new Promise<void>((resolve) => terminal.write(new Uint8Array(), resolve));
    },
    clear: () => terminal.write(reset),
    close() {
      resized.disconnect();
      themed.disconnect();
      terminal.dispose();
    },
  };
}
