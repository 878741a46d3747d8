import type { Icon } from "@tabler/icons-react";
import type { ComponentType, ReactNode, Ref } from "react";
import type { app, draft, storage } from "../go";

/** All that the window knows of one kind of item. Wrap each component in `deferred`, to keep the start quick. */
export interface Kind {
  /** The items' `kind`. */
  id: string;
  label: string;
  plural: string;
  icon: Icon;
  starters: Starter[];
  /** Its form, made of the parts in form/. Without one, an item is edited as YAML. */
  Editor?: ComponentType<object>;
  /** Why its items cannot be tested, if so. */
  untestable?: string;
  /** Whether a call of one of its items may have to name a tool. */
  hasTools?: boolean;
  /** What the Test… dialog asks for, if not one box for each input of the item's contract. */
  TestFields?: ComponentType<TestFieldsProps>;
  /** How wide that dialog is, if its fields need more room than usual. */
  testWidth?: number;
  /** Views of a run beside those that every run has. One takes the place of a common view with its label. */
  runViews?: RunView[];
}

/** A new item that works as it is. */
export interface Starter {
  /** What follows "New" in the menu. */
  label: string;
  /** What it is for, in a few words. */
  purpose: string;
  icon?: Icon;
  /** All but its kind and name. */
  content: object;
}

export interface TestFieldsProps {
  compositionId: string;
  form: app.TestForm;
  /** The id of the environment that is chosen now. */
  environment: string;
  /** The subject that is chosen now, or 0. */
  subjectId: number;
  ref: Ref<CallReader>;
}

export interface CallReader {
  /** Called on Run. Fields that are wrong say so themselves, and return nothing. */
  read(): Promise<draft.Call | undefined>;
  /** Starts this one test, if that takes something which is not to be remembered with it. */
  start?: StartTest;
}

export type StartTest = (compositionId: string, test: storage.Test) => Promise<storage.Row>;

export interface RunViewProps {
  compositionId: string;
  run: draft.Run;
}

/** One tab of a run's details. The first that applies is the one that opens. */
export interface RunView {
  label: string;
  applies(run: draft.Run): boolean;
  render(props: RunViewProps): ReactNode;
  /** It is given the next run too, where any other view is made anew. */
  lasting?: boolean;
}
