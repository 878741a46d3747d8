import { createStore, type StoreApi } from "zustand";
import type { draft, Editor, Items, storage } from "../go";
import { type Json, parseJson, stringifyJson } from "../json/json";
import { type Path, pathText, setAt } from "../json/path";
import { serial } from "../state/serial";
import { messageOf } from "../ui/notices";
import { EditHistory } from "./EditHistory";

export interface DraftState {
  content: Json;
  /** Rises whenever the content changes. */
  version: number;
  /** Whether something has been typed that the store does not have. */
  unsaved: boolean;
  /** What was typed in the YAML view, until the content changes in another way. */
  yaml?: string;
  /** Why that text spells no item. */
  yamlProblem?: draft.Problem;
  /** Why the last save or read failed. */
  failure?: string;
  /** A revision that someone else saved first. Nothing is saved until the user has chosen. */
  clash?: storage.Revision;
}

type Backend = Pick<typeof Items, "Get" | "Save" | "Restore" | "Duplicate"> & Pick<typeof Editor, "FromYAML">;

/** Typing is saved this long after it begins, and so on for as long as it lasts. */
const saveDelay = 400;

/** An open item: what is on screen, and the queue that carries it to the store. */
export class Draft {
  readonly state: StoreApi<DraftState>;
  readonly itemId: string;
  #base: storage.Revision;
  #unreadYaml: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #history = new EditHistory();
  readonly #queue = serial();

  constructor(
    private readonly go: Backend,
    readonly compositionId: string,
    stored: storage.Revision,
  ) {
    this.itemId = stored.id;
    this.#base = stored;
    this.state = createStore<DraftState>(() => ({ content: parseJson(stored.content), version: 0, unsaved: false }));
  }

  get name() {
    return this.#base.name;
  }

  /** Why what is on screen cannot be saved, if so. */
  get obstacle(): string | undefined {
    const { clash, yamlProblem, failure } = this.state.getState();
    if (clash) return "It was changed elsewhere, and you have not chosen a version.";
    return yamlProblem ? `Its YAML cannot be read: ${yamlProblem.message}` : failure;
  }

  /** The content as it is now, which a handler that has waited must use in place of what was rendered. */
  get content() {
    return this.state.getState().content;
  }

  /** Sets the value at path, or removes it if undefined. */
  edit(path: Path, value: Json | undefined) {
    this.#history.record(this.content, typeof value === "string" ? pathText(path) : undefined);
    this.#show(setAt(this.content, path, value), { yaml: undefined });
    this.#saveSoon();
  }

  /** Undoes or redoes an edit. It never goes back over someone else's, nor drops YAML that has not been read. */
  travel(direction: "undo" | "redo") {
    const { content, yamlProblem } = this.state.getState();
    const to = yamlProblem || this.#unreadYaml !== undefined ? undefined : this.#history.travel(direction, content);
    if (to === undefined) return;
    this.#show(to, { yaml: undefined });
    this.#saveSoon();
  }

  editYaml(yaml: string) {
    this.#unreadYaml = yaml;
    this.state.setState({ yaml });
    this.#saveSoon();
  }

  /** Goes back to the last text that could be read. */
  discardYaml() {
    this.#unreadYaml = undefined;
    this.state.setState({ yaml: undefined, yamlProblem: undefined });
    return this.save();
  }

  /** Saves now. It never rejects: see `obstacle`. */
  save() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return this.#step(() => this.#write());
  }

  /** Catches up with the store, which has that revision or, if none is given, may have any. */
  refresh(revision = Number.POSITIVE_INFINITY) {
    return this.#step(async () => {
      if (revision > this.#base.revision) await this.#catchUp();
    });
  }

  /**
   * Ends a clash. The version that is not kept as the item stays in its history, or with "both" becomes a copy.
   * YAML that cannot be read has no place in either, so while there is some only "mine" does.
   */
  resolve(keep: "mine" | "theirs" | "both") {
    return this.#step(async () => {
      await this.#readYaml();
      const { clash, content, yamlProblem } = this.state.getState();
      if (!clash || (yamlProblem && keep !== "mine")) return;
      if (keep === "both" && !clash.removed) {
        const copy = await this.go.Duplicate(this.compositionId, this.itemId);
        const mine = setAt(content, ["name"], copy.name);
        await this.go.Save(this.compositionId, copy.id, copy.revision, stringifyJson(mine));
        return this.#adopt(clash);
      }
      this.#base = clash;
      this.state.setState({ clash: undefined });
      await this.#write();
      if (keep === "theirs" && !this.state.getState().clash) {
        this.#adopt(await this.go.Restore(this.compositionId, this.itemId, clash.revision));
      }
    });
  }

  #saveSoon() {
    this.state.setState({ unsaved: true });
    this.#timer ??= setTimeout(() => this.save(), saveDelay);
  }

  #step(task: () => Promise<void>) {
    return this.#queue(task).catch((error) => this.state.setState({ failure: messageOf(error) }));
  }

  #show(content: Json, rest?: Partial<DraftState>) {
    this.state.setState(({ version }) => ({ content, version: version + 1, ...rest }));
  }

  #adopt(latest: storage.Revision) {
    this.#base = latest;
    this.#history = new EditHistory();
    this.#unreadYaml = undefined;
    const settled = { yaml: undefined, yamlProblem: undefined, failure: undefined, clash: undefined };
    this.#show(parseJson(latest.content), { unsaved: false, ...settled });
  }

  async #catchUp() {
    const latest = await this.go.Get(this.compositionId, this.itemId, 0);
    const { unsaved } = this.state.getState();
    if (!unsaved) this.state.setState({ failure: undefined });
    if (latest.revision === this.#base.revision) return;
    if (unsaved) this.state.setState({ clash: latest });
    else this.#adopt(latest);
  }

  async #readYaml() {
    const text = this.#unreadYaml;
    if (text === undefined) return;
    const { content, problem } = await this.go.FromYAML(text);
    if (this.#unreadYaml === undefined) return; // it has been discarded meanwhile
    if (this.#unreadYaml === text) this.#unreadYaml = undefined;
    if (!content) return this.state.setState({ yamlProblem: problem });
    this.#history.record(this.content, "");
    this.#show(parseJson(content), { yamlProblem: undefined });
  }

  async #write() {
    await this.#readYaml();
    const { content, unsaved, clash, failure } = this.state.getState();
    if (clash) return;
    if (!unsaved) return failure ? this.#catchUp() : undefined; // what failed was then a read
    const { latest, stale } = await this.go.Save(
      this.compositionId,
      this.itemId,
      this.#base.revision,
      stringifyJson(content),
    );
    if (stale) return this.state.setState({ clash: latest, failure: undefined });
    this.#base = latest;
    this.state.setState((now) => ({
      failure: undefined,
      unsaved: now.content !== content || this.#unreadYaml !== undefined || now.yamlProblem !== undefined,
    }));
  }
}
