import type { storage } from "../go";
import { confirm } from "../ui/ask";
import { notify } from "../ui/notices";
import type { Draft } from "./Draft";

const open = new Set<Draft>();

/** Keeps a draft in step with the store until the returned function is called, which saves what is left. */
export function track(draft: Draft) {
  open.add(draft);
  void draft.refresh();
  return async () => {
    open.delete(draft);
    await draft.save();
    const { clash } = draft.state.getState();
    if (!clash) return;
    await draft.discardYaml(); // any that could not be read, which goes with its editor
    await draft.resolve("both");
    const kept = clash.removed ? "it has been brought back" : "your version is kept as a copy";
    notify({ text: draft.obstacle ?? `${draft.name} changed while you were editing it, so ${kept}.` });
  };
}

export const draftOf = (itemId?: string) => [...open].find((draft) => draft.itemId === itemId);

export function refreshDrafts(changed?: storage.Head) {
  for (const draft of open) {
    if (!changed || changed.id === draft.itemId) void draft.refresh(changed?.revision);
  }
}

/** Saves every pending edit, and returns the drafts that could not be saved: all of them, or the given item's. */
export async function saveDrafts(itemId?: string): Promise<Draft[]> {
  await Promise.all([...open].map((draft) => draft.save()));
  return [...open].filter((draft) => draft.obstacle && (!itemId || draft.itemId === itemId));
}

/** Saves every pending edit, before something that must be of what is on screen. It fails if one cannot be saved. */
export async function saveAll(itemId?: string) {
  const [stuck] = await saveDrafts(itemId);
  if (stuck) throw new Error(`${stuck.name} is not saved. ${stuck.obstacle}`);
}

/** Saves before editors go away. If that fails, it asks the user whether to go on. */
export async function mayLeave(itemId?: string): Promise<boolean> {
  const stuck = await saveDrafts(itemId);
  for (const draft of stuck) {
    const { clash, yamlProblem } = draft.state.getState();
    if (clash && !yamlProblem) await draft.resolve("both"); // a copy could not hold text that is no item
  }
  const text = stuck.flatMap(({ name, obstacle }) => (obstacle ? `${name} is not saved. ${obstacle}` : [])).join(" ");
  return !text || confirm({ title: "Discard unsaved edits?", text, verb: "Discard" });
}
