import assert from "node:assert/strict";
import type { Draft } from "../../../client/lesson/draft.ts";
import { exportText, importWork } from "../../../client/storage/work_file.ts";
import { readWorkExport, writeWorkExport } from "../../../core/course/format/work_export.ts";
import { Browser, SOLUTION, START, Tab, textsOf } from "../storage/browser.ts";

const KEY = "replab:work:/:one";

function openDraft(browser: Browser, files = START) {
  const tab = new Tab(browser, undefined, files);
  return Object.assign(tab.draft, { saved: tab.saved, tab });
}

function importDraft({ tab }: { tab: Tab }, text: string) {
  const file = new Blob([writeWorkExport(new Map([["one", { files: { "A.h": text } }]]))]);
  return importWork(tab.storage, file).then(() => tab.hear());
}

const versionsOf = async ({ tab }: { tab: Tab }) => (await tab.versionsOf("lesson")).map(textsOf);
const texts = (draft: Draft) => draft.files.value.map(({ text }) => text);

Deno.test("a draft keeps edited files, and the others follow a changed lesson", () => {
  const browser = new Browser();
  openDraft(browser).edit("A.h", "mine");
  assert.deepEqual(texts(openDraft(browser, [START[0], { name: "A.cpp", text: "new" }])), ["mine", "new"]);
});

Deno.test("a file that the lesson has dropped stays in storage", () => {
  const browser = new Browser();
  openDraft(browser).edit("A.h", "mine");
  openDraft(browser, [START[1]]).edit("A.cpp", "more");
  assert.deepEqual(texts(openDraft(browser)), ["mine", "more"]);
});

Deno.test("what cannot be read is reported, and copied before it is written over", () => {
  const unreadable = ["{", "null", '{"version":2,"files":{}}', '{"version":1,"files":{"A.h":3}}', '{"version":1}'];
  const browser = new Browser();
  for (const stored of unreadable) {
    browser.local.set(KEY, stored);
    const draft = openDraft(browser);
    assert.equal(draft.saved.notice.value, "set aside");
    assert.deepEqual(texts(draft), ["a", "b"]);
    assert.equal(browser.local.get(KEY), stored);
    draft.edit("A.h", "mine");
  }
  assert.deepEqual([...browser.local.values()].slice(1), unreadable);
});

Deno.test("blocked storage gives a notice, and editing goes on", () => {
  const blocked = () => {
    throw new DOMException("Denied", "SecurityError");
  };
  const browser = new Browser();
  Object.assign(browser.local, { getItem: blocked, setItem: blocked });
  const draft = openDraft(browser);
  draft.edit("A.h", "mine");
  assert.equal(draft.saved.notice.value, "blocked");
  assert.deepEqual(texts(draft), ["mine", "b"]);
});

Deno.test("undo leads back to the learner's work after a reset and then the solution", () => {
  const draft = openDraft(new Browser());
  draft.edit("A.h", "mine");
  draft.reset();
  draft.replace(SOLUTION, "solution");
  draft.undoReplacement();
  assert.deepEqual(texts(draft), ["mine", "b"]);
});

Deno.test("a reset can still be undone after a reload", () => {
  const browser = new Browser();
  openDraft(browser).edit("A.h", "mine");
  openDraft(browser).reset();
  const draft = openDraft(browser);
  assert.deepEqual(texts(draft), ["a", "b"]);
  draft.undoReplacement();
  assert.deepEqual(texts(draft), ["mine", "b"]);
});

Deno.test("two tabs that have not heard of each other keep each other's files and hints", () => {
  const browser = new Browser();
  const first = openDraft(browser);
  const second = openDraft(browser);
  first.edit("A.h", "first");
  second.saved.change(() => ({ hints: [1] }));
  second.edit("A.cpp", "second");
  const reopened = openDraft(browser);
  assert.deepEqual([texts(reopened), reopened.saved.current.value.hints], [["first", "second"], [1]]);
});

Deno.test("full storage keeps the last saved draft, and the page's own is saved once there is room", () => {
  const browser = new Browser();
  const draft = openDraft(browser);
  draft.edit("A.h", "saved");
  browser.local.isFull = true;
  draft.edit("A.h", "unsaved");
  draft.saved.load();
  assert.deepEqual([draft.saved.notice.value, texts(draft)[0], texts(openDraft(browser))[0]], [
    "blocked",
    "unsaved",
    "saved",
  ]);
  browser.local.isFull = false;
  draft.edit("A.cpp", "later");
  assert.deepEqual([draft.saved.notice.value, texts(openDraft(browser))], [undefined, ["unsaved", "later"]]);
});

Deno.test("an edited file whose starting code has changed is named until the learner has seen that", () => {
  const browser = new Browser();
  openDraft(browser).edit("A.h", "mine");
  assert.deepEqual(openDraft(browser).outdatedFiles.value, []);
  const changed = START.map(({ name }) => ({ name, text: "new" }));
  const draft = openDraft(browser, changed);
  draft.edit("A.h", "mine still");
  assert.deepEqual(draft.outdatedFiles.value, ["A.h"]);
  draft.acceptOutdated();
  assert.deepEqual(openDraft(browser, changed).outdatedFiles.value, []);
});

Deno.test("an import adds to progress, and Undo brings back the draft that it replaced", async () => {
  const home = new Browser();
  const school = new Browser();
  openDraft(home).edit("A.h", "home");
  openDraft(home).saved.change(() => ({ hints: [2] }));
  openDraft(school).edit("A.h", "school");
  openDraft(school).saved.change(() => ({ solved: true }));
  const read = readWorkExport(await exportText(new Tab(home).storage));
  assert.ok("lessons" in read);
  const { work } = new Tab(school).storage;
  assert.deepEqual(work.import(read.lessons), { imported: 1, replaced: ["one"], unsaved: [] });
  assert.deepEqual(work.import(read.lessons).replaced, []);

  const draft = openDraft(school);
  const { hints, solved } = draft.saved.current.value;
  assert.deepEqual([texts(draft)[0], hints, solved], ["home", [2], true]);
  draft.undoReplacement();
  assert.equal(texts(draft)[0], "school");
});

Deno.test("after the solution and two imports, Undo gives the learner's own draft, and the rest are versions", async () => {
  const draft = openDraft(new Browser());
  draft.edit("A.h", "mine");
  draft.replace(SOLUTION, "solution");
  await importDraft(draft, "first import");
  await importDraft(draft, "second import");
  draft.undoReplacement();
  assert.deepEqual(texts(draft), ["mine", "b"]);
  assert.deepEqual(await versionsOf(draft), [["second import"], ["first import"], ["solved"], ["mine"]]);
});

Deno.test("an import into a fresh browser keeps Undo and the versions", async () => {
  const draft = openDraft(new Browser());
  for (const text of ["older", "mine"]) {
    draft.edit("A.h", text);
    draft.replace(SOLUTION, "solution");
  }
  const fresh = openDraft(new Browser());
  await importWork(fresh.tab.storage, new Blob([await exportText(draft.tab.storage)]));
  fresh.tab.hear();
  fresh.undoReplacement();
  assert.deepEqual([texts(fresh), await versionsOf(fresh)], [["mine", "b"], [["mine"], ["older"]]]);
});

Deno.test("a draft that a link's code replaced outlasts the next key and a reload at once", async () => {
  const browser = new Browser();
  const draft = openDraft(browser);
  draft.edit("A.h", "mine");
  draft.replace([{ name: "A.h", text: "linked" }], "link");
  draft.edit("A.h", "linked!");
  draft.tab.close();
  assert.deepEqual(await versionsOf(openDraft(browser)), [["mine"]]);
});

Deno.test("a file that is no export is refused with its cause", () => {
  const good = { format: "replab-work", version: 1, lessons: {} };
  const cases: [string, RegExp][] = [
    ['{"format":', /not JSON/],
    ["[]", /not an export/],
    [
      JSON.stringify({ ...good, versions: [{ owner: "lesson:one", files: {} }] }),
      /version 1 needs "owner" and "files"/,
    ],
    [JSON.stringify({ ...good, workspaces: {} }), /"workspaces" must be a list/],
    [JSON.stringify({ ...good, version: 2 }), /of version 2/],
    [JSON.stringify({ ...good, lessons: { one: { files: { "A.h": 1 } } } }), /lesson "one" needs "files"/],
  ];
  for (const [text, cause] of cases) assert.match((readWorkExport(text) as { fault: string }).fault, cause);
});
