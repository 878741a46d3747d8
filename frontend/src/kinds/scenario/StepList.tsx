import { IconPlus } from "@tabler/icons-react";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { useDraft } from "../../editor/context";
import { revealField } from "../../editor/revealField";
import { removed } from "../../editor/undo";
import { useLastRun } from "../../editor/useLastRun";
import form from "../../form/form.module.css";
import { Notes } from "../../form/Notes";
import { Section } from "../../form/Section";
import { useItems } from "../../items/queries";
import { isWithin, pathText } from "../../json/path";
import { moved } from "../../state/moved";
import { QuietButton } from "../../ui/QuietButton";
import { usePages } from "../../ui/usePages";
import { StepCard } from "./StepCard";
import classes from "./scenario.module.css";
import { useSteps } from "./useSteps";

/** A longer list opens folded, since each open step has two editors. */
const mostUnfolded = 10;

export function StepList() {
  const { sequence, arrange, append, problems, ownProblems, place } = useSteps();
  const draft = useDraft();
  const run = useLastRun("scenario");
  const asItRan = useItems(draft.compositionId).get(draft.itemId)?.revision === run?.revision;
  const outcomes = (asItRan && run?.scenario?.steps) || [];
  const list = useRef<HTMLOListElement>(null);
  const [foldedAtFirst] = useState(sequence.length > mostUnfolded ? sequence.length : 0);
  // A card keeps its key as its step moves, and with it its editors' history and the focus.
  const [knownKeys, setKeys] = useState<number[]>([]);
  const unusedKey = Math.max(-1, ...knownKeys) + 1;
  const keys = sequence.map((_, at) => knownKeys[at] ?? unusedKey + at);
  const [touched, setTouched] = useState(0);
  const lastFaulty = sequence.findLastIndex(({ index }) =>
    problems.some(({ path }) => isWithin(path, pathText(["steps", index]))),
  );
  const { shown, more } = usePages(sequence, Math.max(touched, lastFaulty));

  function add() {
    flushSync(() => {
      append("");
      setTouched(sequence.length);
    });
    revealField(list.current, pathText(["steps", sequence.length, "name"]));
  }
  function move(from: number, to: number) {
    const focused = document.activeElement;
    flushSync(() => {
      setKeys(moved(keys, from, to));
      setTouched(to);
      arrange((steps) => moved(steps, from, to));
    });
    if (focused instanceof HTMLElement) focused.focus();
  }
  function remove(at: number) {
    setKeys(keys.toSpliced(at, 1));
    arrange((steps) => steps.toSpliced(at, 1));
    removed(draft, `step ${sequence[at]?.order}`);
  }

  return (
    <Section
      title="Steps"
      place={place}
      aside={
        <QuietButton icon={IconPlus} onClick={add}>
          Add step
        </QuietButton>
      }
    >
      {sequence.length === 0 && (
        <p className={form.hint}>Add a step, or try code in the console and keep what works.</p>
      )}
      <ol ref={list} className={classes.cards}>
        {shown.map(({ index, order }, at) => (
          <StepCard
            key={keys[at]}
            index={index}
            order={order}
            startsFolded={at < foldedAtFirst}
            outcome={outcomes.find((step) => step.order === order)}
            onUp={at > 0 ? () => move(at, at - 1) : undefined}
            onDown={at < sequence.length - 1 ? () => move(at, at + 1) : undefined}
            onRemove={() => remove(at)}
          />
        ))}
      </ol>
      {more}
      <Notes problems={ownProblems} />
    </Section>
  );
}
