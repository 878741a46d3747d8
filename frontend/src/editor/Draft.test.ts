import { expect, test, vi } from "vitest";
import { stringifyJson } from "../json/json";
import { confirm } from "../ui/ask";
import { Draft } from "./Draft";
import { mayLeave, track } from "./openDrafts";

vi.mock("../ui/ask", () => ({ confirm: vi.fn(async () => false) }));

/** One item's history, behind calls that take a moment as the bridge's do. */
function open() {
  const history = [{ id: "i", name: "a", revision: 1, content: '{"name":"a","n":9007199254740993}' }];
  const add = (content) => history[history.push({ ...history[0], revision: history.length + 1, content }) - 1];
  const moment = () => new Promise((resolve) => setTimeout(resolve));
  const go = {
    Get: async () => history.at(-1),
    Restore: async (_composition, _item, revision) => add(history[revision - 1].content),
    Duplicate: async () => history.at(-1),
    FromYAML: async (text) => (text.startsWith("{") ? { content: text } : { problem: { message: "bad" } }),
    async Save(_composition, _item, base, content) {
      await moment();
      return base === history.length ? { latest: add(content) } : { latest: history.at(-1), stale: true };
    },
  };
  const draft = new Draft(go, "c", history[0]);
  return { draft, go, add, moment, stored: () => history.map(({ content }) => content), now: draft.state.getState };
}

test("what is typed during a save is saved after it, and its echo is no clash", async () => {
  const { draft, moment, stored, now } = open();
  draft.edit(["x"], "1");
  void draft.save();
  await moment();
  draft.edit(["x"], "12");
  await draft.refresh(2);
  expect(now()).toMatchObject({ unsaved: true });
  await draft.save();
  expect(stored().at(-1)).toBe('{"name":"a","n":9007199254740993,"x":"12"}');
  expect(now().clash).toBeUndefined();
  expect(now().unsaved).toBe(false);
});

test("another's edit replaces a draft that is saved", async () => {
  const { draft, add, now } = open();
  add('{"name":"b"}');
  await draft.refresh(2);
  expect(stringifyJson(now().content)).toBe('{"name":"b"}');
});

test.each(["mine", "theirs"])("keeping %s after a clash leaves both in the history", async (keep) => {
  const { draft, add, stored, now } = open();
  const versions = { mine: '{"name":"a"}', theirs: '{"name":"b"}' };
  draft.edit(["n"], undefined);
  add(versions.theirs);
  await draft.save();
  expect(draft.obstacle).toMatch("changed elsewhere");
  expect(stored()).toHaveLength(2);

  await draft.resolve(keep);
  expect(stored()).toEqual(expect.arrayContaining(Object.values(versions)));
  expect([stored().at(-1), stringifyJson(now().content)]).toEqual([versions[keep], versions[keep]]);
  expect(draft.obstacle).toBeUndefined();
});

test("YAML that cannot be read stays on screen, even when another's edit arrives", async () => {
  const { draft, add, now } = open();
  draft.editYaml("oops");
  await draft.save();
  expect(draft.obstacle).toMatch("bad");
  add('{"name":"b"}');
  await draft.refresh();
  expect(now()).toMatchObject({ yaml: "oops", unsaved: true, clash: { content: '{"name":"b"}' } });
});

test.each(["mine", "theirs", "both"])("keeping %s after a clash keeps YAML that cannot be read", async (keep) => {
  const { draft, add, now } = open();
  draft.editYaml("oops");
  add('{"name":"b"}');
  await draft.refresh();
  await draft.resolve(keep);
  expect(now()).toMatchObject({ yaml: "oops", unsaved: true });
  expect(now().failure).toBeUndefined();
  expect(!now().clash).toBe(keep === "mine");
});

test("a failed save keeps the edit for the next", async () => {
  const { draft, go, stored } = open();
  const save = go.Save;
  go.Save = () => Promise.reject("The disk is full.");
  draft.edit(["n"], undefined);
  await draft.save();
  expect(draft.obstacle).toBe("The disk is full.");
  go.Save = save;
  await draft.save();
  expect([stored().at(-1), draft.obstacle]).toEqual(['{"name":"a"}', undefined]);
});

test("edits are undone and redone, a burst of typing as one, and never back over another's edit", async () => {
  const { draft, add, stored, now } = open();
  const shown = () => stringifyJson(now().content);
  const first = shown();
  draft.edit(["x"], "1");
  draft.edit(["x"], "12");
  draft.edit(["n"], undefined);
  draft.travel("undo");
  expect(shown()).toBe('{"name":"a","n":9007199254740993,"x":"12"}');
  draft.travel("undo");
  draft.travel("undo");
  expect(shown()).toBe(first);
  draft.travel("redo");
  await draft.save();
  expect(stored().at(-1)).toContain('"x":"12"');

  add('{"name":"b"}');
  await draft.refresh();
  draft.travel("undo");
  draft.travel("redo");
  expect(shown()).toBe('{"name":"b"}');
});

test("after a read has failed, trying again catches up and lifts the obstacle", async () => {
  const { draft, go, add, now } = open();
  const get = go.Get;
  go.Get = () => Promise.reject("The store is busy.");
  add('{"name":"b"}');
  await draft.refresh(2);
  expect(draft.obstacle).toBe("The store is busy.");
  go.Get = get;
  await draft.save();
  expect([stringifyJson(now().content), draft.obstacle]).toEqual(['{"name":"b"}', undefined]);
});

test("YAML that is discarded while it is being read leaves no problem behind", async () => {
  const { draft, go, now } = open();
  const read = go.FromYAML;
  go.FromYAML = (text) => {
    void draft.discardYaml();
    return read(text);
  };
  draft.editYaml("oops");
  await draft.save();
  expect(now()).toMatchObject({ yaml: undefined, yamlProblem: undefined, unsaved: false });
});

test("leaving asks before it drops YAML that cannot be read, also after a clash", async () => {
  const { draft, add, stored, now } = open();
  const release = track(draft);
  draft.edit(["n"], "readable");
  draft.editYaml("oops");
  add('{"name":"b"}');
  await draft.refresh();
  expect(await mayLeave()).toBe(false);
  expect(confirm).toHaveBeenCalledOnce();
  expect(now().yaml).toBe("oops");
  await release();
  expect(stored().at(-1)).toContain("readable");
});
