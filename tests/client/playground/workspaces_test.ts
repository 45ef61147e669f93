import assert from "node:assert/strict";
import { exportText, importWork } from "../../../client/storage/work_file.ts";
import { Browser, EXAMPLES, type Tab, textsOf } from "../storage/browser.ts";

const MINE = [{ name: "B.h", text: "b" }, { name: "A.h", text: "a" }];
const namesIn = ({ open }: Tab) => open.listed.value.map(({ name }) => name).sort();

async function withOwnFiles() {
  const browser = new Browser();
  const tab = await browser.open();
  tab.editor.add(MINE);
  await browser.settle();
  return { browser, tab };
}

Deno.test("an example opens beside the user's files, and is stored only once it is changed", async () => {
  let { browser, tab } = await withOwnFiles();
  for (const example of [EXAMPLES[0], undefined, EXAMPLES[1]]) tab.open.openExample(example);
  tab = await tab.reload();
  assert.deepEqual([tab.open.example.value, tab.open.own.value?.name, namesIn(tab)], [EXAMPLES[1], "B", ["B"]]);
  for (const text of ["one", "two"]) {
    tab.open.openExample(EXAMPLES[1]);
    tab.editor.write("A.h", text);
  }
  await browser.settle();
  assert.deepEqual(namesIn(tab), ["B", "Second", "Second 2"]);
  assert.ok(tab.timesAskedToPersist > 0);
});

Deno.test("each tab comes back to its own workspace", async () => {
  const { browser, tab } = await withOwnFiles();
  const other = await browser.open();
  other.open.openExample(undefined);
  other.editor.write("MyStruct.h", "other");
  assert.deepEqual((await tab.reload()).open.files.value, MINE);
  await browser.idle();
});

Deno.test("the last keys before a tab closes are there for the next, though the database never had them", async () => {
  const { browser, tab } = await withOwnFiles();
  for (const text of ["a1", "a12", "a123"]) tab.editor.write("A.h", text);
  assert.equal(tab.storage.isAtRisk, false);
  const next = await tab.reload();
  assert.deepEqual([textsOf(next.open.files.value), await next.versionsOf("workspace")], [["b", "a123"], []]);
  await browser.idle();
});

Deno.test("in a project of thousands of files, a key or a removal stores one file", async () => {
  const browser = new Browser();
  const tab = await browser.open();
  const files = Array.from({ length: 3000 }, (_, index) => ({ name: `Source/Game/${index}.h`, text: `// ${index}` }));
  browser.local.isFull = true;
  tab.editor.add(files);
  assert.equal(tab.storage.isAtRisk, true);
  await browser.settle();
  assert.equal(tab.storage.isAtRisk, false);
  browser.local.isFull = false;
  browser.writes.length = 0;
  tab.editor.write("Source/Game/7.h", "typed");
  await browser.settle();
  assert.ok(JSON.stringify(browser.writes).length < 1000);
  tab.editor.remove("Source/Game/8.h");
  const next = await tab.reload();
  assert.deepEqual(next.open.files.value, files.with(7, { ...files[7], text: "typed" }).toSpliced(8, 1));
  assert.deepEqual(await next.versionsOf("workspace"), [[files[8]]]);
});

Deno.test("Undo puts a removed file back in its place, and after an edit its version does", async () => {
  const { browser, tab } = await withOwnFiles();
  tab.editor.remove("B.h");
  tab.editor.undo();
  assert.deepEqual(tab.open.files.value, MINE);
  tab.editor.remove("B.h");
  tab.editor.write("A.h", "later");
  assert.equal(tab.editor.undoable.value, undefined);
  tab.editor.restore((await tab.versionsOf("workspace"))[0]);
  assert.deepEqual(textsOf(tab.open.files.value), ["later", "b"]);
  await browser.idle();
});

Deno.test("two tabs show each other's edits, and text that one writes over unseen becomes a version", async () => {
  const { browser, tab } = await withOwnFiles();
  const other = await browser.open();
  tab.editor.write("A.h", "first");
  other.editor.write("New.h", "new");
  await browser.settle();
  assert.deepEqual([tab, other].map(({ open }) => textsOf(open.files.value).join()), ["b,first,new", "b,first,new"]);
  assert.deepEqual(await tab.versionsOf("workspace"), []);
  tab.editor.write("A.h", "unseen");
  await browser.idle();
  other.editor.write("A.h", "second");
  await browser.settle();
  assert.deepEqual(textsOf(tab.open.files.value), ["b", "second", "new"]);
  assert.deepEqual((await tab.versionsOf("workspace")).map(textsOf), [["unseen"]]);
});

Deno.test("with no room anywhere, the page says so, exports what it shows, and saves once there is room", async () => {
  const { browser, tab } = await withOwnFiles();
  browser.isDatabaseFull = browser.local.isFull = true;
  tab.editor.write("A.h", "unsaved");
  await browser.settle();
  assert.deepEqual([tab.open.notice.value, tab.storage.isAtRisk], ["blocked", true]);
  assert.match(await exportText(tab.storage), /unsaved/);
  browser.isDatabaseFull = false;
  tab.editor.write("B.h", "later");
  await browser.settle();
  assert.deepEqual([tab.open.notice.value, tab.storage.isAtRisk], [undefined, false]);
  assert.deepEqual(textsOf((await tab.reload()).open.files.value), ["later", "unsaved"]);
});

Deno.test("an import adds a workspace beside one that has changed since, and only once", async () => {
  const { browser, tab } = await withOwnFiles();
  const file = new Blob([await exportText(tab.storage)]);
  await importWork(tab.storage, file);
  assert.deepEqual(namesIn(tab), ["B"]);
  tab.editor.write("A.h", "changed");
  await importWork(tab.storage, file);
  await importWork(tab.storage, file);
  await browser.settle();
  assert.deepEqual([namesIn(tab), textsOf(tab.open.files.value)], [["B", "B 2"], ["b", "changed"]]);
});

Deno.test("an export can leave out the workspaces, and their versions with them", async () => {
  const { tab } = await withOwnFiles();
  tab.editor.remove("A.h");
  tab.draft.edit("A.h", "homework");
  tab.draft.reset();
  const { workspaces, versions } = JSON.parse(await exportText(tab.storage, false));
  assert.deepEqual([workspaces, versions.map(({ owner }: { owner: string }) => owner)], [[], ["lesson:one"]]);
});

Deno.test("deleting a workspace frees all of it, and a tab that shows it can still keep it", async () => {
  const { browser, tab } = await withOwnFiles();
  tab.editor.remove("B.h");
  const other = await browser.open();
  await tab.open.delete();
  await browser.settle();
  assert.deepEqual([(await tab.storage.records.read([""])).size, tab.open.example.value], [0, EXAMPLES[0]]);
  other.editor.write("C.h", "c");
  assert.deepEqual(textsOf((await other.reload()).open.files.value), ["a", "c"]);
});
