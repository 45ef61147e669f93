import assert from "node:assert/strict";
import { Draft } from "../../../client/lesson/draft.ts";
import { SavedWork } from "../../../client/storage/saved_work.ts";
import { WorkStore } from "../../../client/storage/work_store.ts";
import { readWorkExport, writeWorkExport } from "../../../core/course/format/work_export.ts";

const START = [{ name: "A.h", text: "a" }, { name: "A.cpp", text: "b" }];
const SOLUTION = [{ name: "A.h", text: "solved" }, START[1]];
const KEY = "replab:work:/:one";

class MemoryStorage extends Map<string, string> {
  isFull = false;
  get length() {
    return this.size;
  }
  key = (index: number) => [...this.keys()][index];
  getItem = (key: string) => this.get(key) ?? null;
  setItem(key: string, value: string) {
    if (this.isFull) throw new DOMException("Full", "QuotaExceededError");
    this.set(key, value);
  }
}

const storeOn = (items: MemoryStorage) => new WorkStore("/", () => items as unknown as Storage);

function openDraft(items: MemoryStorage, files = START, store = storeOn(items)) {
  const saved = new SavedWork(store.slot("one"));
  saved.load();
  return Object.assign(new Draft(files, SOLUTION, saved), { saved });
}

const texts = (draft: Draft) => draft.files.value.map(({ text }) => text);

Deno.test("a draft keeps edited files, and the others follow a changed lesson", () => {
  const items = new MemoryStorage();
  openDraft(items).edit("A.h", "mine");
  assert.deepEqual(texts(openDraft(items, [START[0], { name: "A.cpp", text: "new" }])), ["mine", "new"]);
});

Deno.test("a file that the lesson has dropped stays in storage", () => {
  const items = new MemoryStorage();
  openDraft(items).edit("A.h", "mine");
  openDraft(items, [START[1]]).edit("A.cpp", "more");
  assert.deepEqual(texts(openDraft(items)), ["mine", "more"]);
});

Deno.test("what cannot be read is reported, and copied before it is written over", () => {
  const unreadable = ["{", "null", '{"version":2,"files":{}}', '{"version":1,"files":{"A.h":3}}', '{"version":1}'];
  const items = new MemoryStorage();
  for (const stored of unreadable) {
    const draft = openDraft(items.set(KEY, stored));
    assert.equal(draft.saved.notice.value, "set aside");
    assert.deepEqual(texts(draft), ["a", "b"]);
    assert.equal(items.get(KEY), stored);
    draft.edit("A.h", "mine");
  }
  assert.deepEqual([...items.values()].slice(1), unreadable);
});

Deno.test("blocked storage gives a notice, and editing goes on", () => {
  const blocked = () => {
    throw new DOMException("Denied", "SecurityError");
  };
  const draft = openDraft(new MemoryStorage(), START, new WorkStore("/", blocked));
  draft.edit("A.h", "mine");
  assert.equal(draft.saved.notice.value, "blocked");
  assert.deepEqual(texts(draft), ["mine", "b"]);
});

Deno.test("undo leads back to the learner's work after a reset and then the solution", () => {
  const draft = openDraft(new MemoryStorage());
  draft.edit("A.h", "mine");
  draft.reset();
  draft.replace(SOLUTION);
  draft.undoReplacement();
  assert.deepEqual(texts(draft), ["mine", "b"]);
});

Deno.test("a reset can still be undone after a reload", () => {
  const items = new MemoryStorage();
  openDraft(items).edit("A.h", "mine");
  openDraft(items).reset();
  const draft = openDraft(items);
  assert.deepEqual(texts(draft), ["a", "b"]);
  draft.undoReplacement();
  assert.deepEqual(texts(draft), ["mine", "b"]);
});

Deno.test("two tabs that have not heard of each other keep each other's files and hints", () => {
  const items = new MemoryStorage();
  const first = openDraft(items);
  const second = openDraft(items);
  first.edit("A.h", "first");
  second.saved.change(() => ({ hints: [1] }));
  second.edit("A.cpp", "second");
  const reopened = openDraft(items);
  assert.deepEqual([texts(reopened), reopened.saved.current.value.hints], [["first", "second"], [1]]);
});

Deno.test("full storage keeps the last saved draft, and the page's own is saved once there is room", () => {
  const items = new MemoryStorage();
  const draft = openDraft(items);
  draft.edit("A.h", "saved");
  items.isFull = true;
  draft.edit("A.h", "unsaved");
  draft.saved.load();
  assert.deepEqual([draft.saved.notice.value, texts(draft)[0], texts(openDraft(items))[0]], [
    "blocked",
    "unsaved",
    "saved",
  ]);
  items.isFull = false;
  draft.edit("A.cpp", "later");
  assert.deepEqual([draft.saved.notice.value, texts(openDraft(items))], [undefined, ["unsaved", "later"]]);
});

Deno.test("an edited file whose starting code has changed is named until the learner has seen that", () => {
  const items = new MemoryStorage();
  openDraft(items).edit("A.h", "mine");
  assert.deepEqual(openDraft(items).outdatedFiles.value, []);
  const changed = START.map(({ name }) => ({ name, text: "new" }));
  const draft = openDraft(items, changed);
  draft.edit("A.h", "mine still");
  assert.deepEqual(draft.outdatedFiles.value, ["A.h"]);
  draft.acceptOutdated();
  assert.deepEqual(openDraft(items, changed).outdatedFiles.value, []);
});

Deno.test("an import adds to progress, and Undo brings back the draft that it replaced", () => {
  const home = new MemoryStorage();
  const school = new MemoryStorage();
  openDraft(home).edit("A.h", "home");
  openDraft(home).saved.change(() => ({ hints: [2] }));
  openDraft(school).edit("A.h", "school");
  openDraft(school).saved.change(() => ({ solved: true }));
  const read = readWorkExport(writeWorkExport(storeOn(home).all()));
  assert.ok("lessons" in read);
  assert.deepEqual(storeOn(school).import(read.lessons), { imported: 1, replaced: ["one"], unsaved: [] });
  assert.deepEqual(storeOn(school).import(read.lessons).replaced, []);

  const draft = openDraft(school);
  const { hints, solved } = draft.saved.current.value;
  assert.deepEqual([texts(draft)[0], hints, solved], ["home", [2], true]);
  draft.undoReplacement();
  assert.equal(texts(draft)[0], "school");
});

Deno.test("a file that is no export is refused with its cause", () => {
  const good = { format: "replab-work", version: 1, lessons: {} };
  const cases: [string, RegExp][] = [
    ['{"format":', /not JSON/],
    ["[]", /not an export/],
    [JSON.stringify({ ...good, version: 2 }), /of version 2/],
    [JSON.stringify({ ...good, lessons: { one: { files: { "A.h": 1 } } } }), /lesson "one" needs "files"/],
  ];
  for (const [text, cause] of cases) assert.match((readWorkExport(text) as { fault: string }).fault, cause);
});
