import { useDraft } from "../../editor/context";
import { useValue } from "../../form/useValue";
import type { Json } from "../../json/json";
import { getAt } from "../../json/path";
import { inSequence, sequenceOf } from "./sequence";

const path = ["steps"];

/** Binds to the open scenario's steps, in the order they run. */
export function useSteps() {
  const draft = useDraft();
  const { value, set, problems, ownProblems, place } = useValue(path);

  /** Changes the steps as they are when it is called. */
  function arrange(change: (steps: Json[]) => Json[]) {
    const before = sequenceOf(getAt(draft.content, path));
    set(inSequence(change(before.map(({ step }) => step)), before));
  }
  const append = (execCode: string) => arrange((steps) => [...steps, new Map([["execCode", execCode]])]);
  return { sequence: sequenceOf(value), arrange, append, problems, ownProblems, place };
}
