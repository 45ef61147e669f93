import assert from "node:assert/strict";
import { Draft } from "../../client/draft.ts";
import { DraftStore } from "../../client/draft_store.ts";

const START = [{ name: "A.h", text: "a" }, { name: "A.cpp", text: "b" }];

function openDraft(items: Map<string, string>, files = START) {
  const storage = {
    getItem: (key: string) => items.get(key) ?? null,
    setItem: (key: string, value: string) => void items.set(key, value),
  };
  const draft = new Draft(files, new DraftStore(() => storage, "key", files));
  draft.restore();
  return draft;
}

const texts = (draft: Draft) => draft.files.value.map(({ text }) => text);

Deno.test("a draft keeps edited files, and the others follow a changed lesson", () => {
  const items = new Map();
  openDraft(items).edit("A.h", "mine");
  assert.deepEqual(texts(openDraft(items, [START[0], { name: "A.cpp", text: "new" }])), ["mine", "new"]);
});

Deno.test("a file that the lesson has dropped stays in storage", () => {
  const items = new Map();
  openDraft(items).edit("A.h", "mine");
  openDraft(items, [START[1]]).edit("A.cpp", "more");
  assert.deepEqual(texts(openDraft(items)), ["mine", "more"]);
});

Deno.test("what cannot be read is reported, and copied before it is written over", () => {
  const unreadable = ["{", "null", '{"version":2,"files":{}}', '{"version":1,"files":{"A.h":3}}', '{"version":1}'];
  const items = new Map();
  for (const stored of unreadable) {
    const draft = openDraft(items.set("key", stored));
    assert.equal(draft.notice.value, "set aside");
    assert.deepEqual(texts(draft), ["a", "b"]);
    assert.equal(items.get("key"), stored);
    draft.edit("A.h", "mine");
  }
  assert.deepEqual([...items.values()].slice(1), unreadable);
});

Deno.test("blocked storage gives a notice, and editing goes on", () => {
  const blocked = () => {
    throw new DOMException("Denied", "SecurityError");
  };
  const draft = new Draft(START, new DraftStore(blocked, "key", START));
  draft.restore();
  draft.edit("A.h", "mine");
  assert.equal(draft.notice.value, "blocked");
  assert.deepEqual(texts(draft), ["mine", "b"]);
});

Deno.test("undo leads back to the reader's work after a reset and then the solution", () => {
  const draft = openDraft(new Map());
  draft.edit("A.h", "mine");
  draft.reset();
  draft.replace([{ name: "A.h", text: "solved" }, START[1]]);
  draft.undoReplacement();
  assert.deepEqual(texts(draft), ["mine", "b"]);
});
