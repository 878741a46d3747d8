import type { AppWindow } from "./AppWindow";
import { eventually } from "./webdriver";

interface Filter {
  name?: string;
  text?: string;
}

type Step = Filter & { css?: string; index?: number };

/** Any element, which may be a field. */
type Found = HTMLElement & Partial<Pick<HTMLSelectElement, "labels" | "value" | "disabled" | "options">>;

/** Runs in the page. Follows the steps of a locator and returns the visible elements that they lead to. */
function findAll(steps: Step[]) {
  const tidy = (text?: string) => (text ?? "").replace(/\s+/g, " ").trim();
  const nameOf = (element: Found) =>
    tidy(element.getAttribute("aria-label") ?? element.labels?.[0]?.innerText ?? element.innerText);
  const visible = (element: Found) => element.getClientRects().length > 0;
  return steps.reduce<ParentNode[]>(
    (scopes, { css, name, text, index = 0 }) =>
      css === undefined
        ? scopes.slice(index, index + 1)
        : scopes
            .flatMap((scope) => [...((scope as Element).shadowRoot ?? scope).querySelectorAll<Found>(css)])
            .filter((element) => visible(element) && (name === undefined || nameOf(element) === name))
            .filter((element) => text === undefined || tidy(element.innerText).includes(text)),
    [document],
  );
}

/** A way to find an element, as a user would name it. It is followed afresh, and waited for, at every use. */
export class Locator {
  readonly window: AppWindow;
  readonly steps: Step[];

  constructor(window?: AppWindow, steps: Step[] = []) {
    this.window = window ?? (this as Locator as AppWindow);
    this.steps = steps;
  }

  #then = (step: Step): Locator => new Locator(this.window, [...this.steps, step]);

  /** Finds by selector, and optionally by exact accessible `name` or by contained `text`. */
  find = (css: string, filter: Filter = {}) => this.#then({ css, ...filter });
  nth = (index: number) => this.#then({ index });
  role = (role: string, name?: string) => this.find(`[role=${role}]`, { name });
  button = (name: string) => this.find("button, [role=menuitem], summary", { name });
  field = (name: string) => this.find("input:not([type=radio]), textarea, select, [role=textbox]", { name });
  region = (name: string) => this.find("section, nav", { name });
  /** One of the options of a segmented control. */
  option = (name: string) => this.find("[role=radiogroup] label", { name });

  /** Calls a function in the page with the elements found now, and returns its result. */
  evaluateAll<Args extends unknown[], Result>(
    read: (all: Found[], ...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>> {
    const script = `return (${read})((${findAll})(arguments[0]), ...arguments[1])`;
    return this.window.send("POST", "/execute/sync", { script, args: [this.steps, args] });
  }

  count = () => this.evaluateAll((all) => all.length);
  /** The visible text of the first match, or a field's value; null if nothing matches. */
  text = () =>
    this.evaluateAll(([first]) => {
      if (first?.matches(".cm-content"))
        return [...first.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\n");
      return first?.matches("input, textarea, select") ? first.value : first?.innerText;
    });
  attribute = (name: string) => this.evaluateAll(([first], name) => first?.getAttribute(name), name);
  focused = () => this.evaluateAll(([first]) => first === document.activeElement);

  #act(action: (path: string) => unknown) {
    return eventually(async () => {
      const element = await this.evaluateAll(([first]) => (first?.disabled ? null : first));
      if (!element) throw new Error(`Nothing enabled matches ${JSON.stringify(this.steps)}`);
      return action(`/element/${Object.values(element)[0]}`);
    });
  }

  waitFor = () => this.#act(() => {});
  /** The middle of the first match, once it is in view and has stood still for two frames. */
  middle = () =>
    this.evaluateAll(async ([element]) => {
      const measure = () => {
        const { x, y, width, height } = element?.getBoundingClientRect() ?? new DOMRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      };
      // The driver scrolls to what is outside the window, but not to what a pane has cut off.
      if (!element?.contains(document.elementFromPoint(measure().x, measure().y))) {
        element?.scrollIntoView({ block: "nearest" });
      }
      for (let still = 0; still < 2; ) {
        const last = measure();
        await new Promise(requestAnimationFrame);
        still = measure().x === last.x && measure().y === last.y ? still + 1 : 0;
      }
      return measure();
    });
  click = () =>
    this.#act(async (path) => {
      await this.middle(); // a part that has just loaded may be pushing it aside
      await this.window.send("POST", `${path}/click`, {});
    });
  /** Picks from a select by the option's text. */
  choose = (label: string) =>
    this.#act(async () => {
      const chosen = await this.evaluateAll(([select], label) => {
        const option = [...(select?.options ?? [])].find(({ text }) => text === label);
        if (option) option.selected = true;
        return option && select?.dispatchEvent(new Event("change", { bubbles: true }));
      }, label);
      if (!chosen) throw new Error(`There is no option ${label}`);
    });

  /** Replaces the text of a field or a code editor at once, as pasting does. Use the window's `type` for keystrokes. */
  async fill(text: string) {
    await this.click();
    await this.window.press("Control+a");
    await this.evaluateAll(([field], text) => {
      if (!field?.isContentEditable) return document.execCommand(text ? "insertText" : "delete", false, text);
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    }, text);
  }
}
