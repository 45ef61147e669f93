// What users have stored must open for ever, so these texts are never rewritten. A new version adds its own.
// first_release.json was written by the code of commit d266345.
import assert from "node:assert/strict";
import { decodeShare } from "../../../client/share/share_link.ts";
import { exportText, importWork } from "../../../client/storage/work_file.ts";
import { readWorkExport } from "../../../core/course/format/work_export.ts";
import { Browser, Tab } from "./browser.ts";
import released from "./first_release.json" with { type: "json" };

const WORK = '"files":{"A.h":"mine"},"replaced":{"A.h":"older"},"hints":[2,0],"prediction":1,"solved":true';

Deno.test("a link of version 1 opens", () => {
  const link =
    "#share=1.Fc1LCoMwGATgq5RZh0KbQiFd5QA9gbgQHTGoUZL4gJC7-7ubgW-YjN5NjDBVhm9mwsA-BygknkmK80m_H_aHUivszbSJyLAwr6LAc2VwM71ImTMdSxjvGMkO5lvEtFuIS_jLw0frcgE";
  assert.deepEqual(decodeShare(link), {
    shared: {
      files: [{ name: "A.h", text: "int32 A;" }],
      value: { A: 1 },
      experiment: { network: { seed: 7 } },
      cursorMs: 433,
    },
  });
});

Deno.test("an export of version 1 opens", () => {
  const read = readWorkExport(`{"format":"replab-work","version":1,"lessons":{"one":{${WORK}}}}`);
  assert.deepEqual(read, { lessons: new Map([["one", JSON.parse(`{${WORK}}`)]]) });
});

Deno.test("stored work of version 1 opens", () => {
  const browser = new Browser();
  browser.local.set("replab:work:/:one", `{"version":1,${WORK}}`);
  assert.deepEqual(new Tab(browser).saved.current.value, JSON.parse(`{${WORK}}`));
});

const WORKSPACE_KEY = "replab:playground:/";
const { version: _, ...WORKSPACE } = JSON.parse(released.localStorage[WORKSPACE_KEY]);

function releasedBrowser() {
  const browser = new Browser();
  for (const [key, text] of Object.entries(released.localStorage)) browser.local.set(key, text);
  return browser;
}

Deno.test("the first release's workspace moves to the database whole, and once though two tabs open it", async () => {
  const browser = releasedBrowser();
  const [first, second] = await Promise.all([browser.open(), browser.open()]);
  assert.equal(browser.local.has(WORKSPACE_KEY), false);
  for (const { open } of [first, await second.reload()]) {
    const { id: _id, ...shown } = open.current.value;
    assert.deepEqual([shown, open.listed.value.length], [{ name: "My files", ...WORKSPACE }, 1]);
  }
});

Deno.test("the first release's workspace stays where it is until the database takes it", async () => {
  const browser = releasedBrowser();
  browser.isDatabaseFull = true;
  const tab = await browser.open();
  assert.deepEqual([tab.open.files.value, browser.local.has(WORKSPACE_KEY)], [WORKSPACE.files, true]);
  tab.editor.write("Aim.h", "edited");
  browser.isDatabaseFull = false;
  assert.equal((await tab.reload()).open.files.value[1].text, "edited");
});

Deno.test("a workspace that cannot be read is reported and kept", async () => {
  const files = '"files":[{"name":"A.h","text":""}]';
  for (const stored of ["{", "null", `{"version":2,${files},"values":{}}`, `{"version":1,${files},"values":{"F":3}}`]) {
    const browser = new Browser();
    browser.local.set(WORKSPACE_KEY, stored);
    assert.equal((await browser.open()).open.notice.value, "set aside");
    assert.equal(browser.local.get(`${WORKSPACE_KEY}:unreadable:1`), stored);
  }
});

Deno.test("the first release's export opens whole, and what its Undo held becomes a version", async () => {
  const { storage } = await new Browser().open();
  await importWork(storage, new Blob([released.export]));
  const { lessons, versions } = JSON.parse(await exportText(storage));
  const given = JSON.parse(released.export).lessons;
  assert.deepEqual(lessons, given);
  assert.deepEqual(versions.map(({ files }: { files: unknown }) => files), [
    [{ name: "HomingState.cpp", text: given["net-serialize"].replaced["HomingState.cpp"] }],
  ]);
});

Deno.test("an export holds the first release's workspace, though the playground was never opened", async () => {
  const { workspaces } = JSON.parse(await exportText(new Tab(releasedBrowser()).storage));
  assert.deepEqual(workspaces[0].files, WORKSPACE.files);
});

Deno.test("the first release's link opens", () => {
  assert.deepEqual(decodeShare(released.link), {
    shared: { files: WORKSPACE.files, struct: "FZoom", value: { N: 77 } },
  });
});

Deno.test("a name only adds a key to an export of version 1, and a faulty one is dropped", async () => {
  const { storage } = new Tab(releasedBrowser());
  const { name, ...rest } = JSON.parse(await exportText(storage, true, "Ada\nLovelace"));
  assert.deepEqual([name, rest.version], ["Ada Lovelace", 1]);
  assert.deepEqual(rest, JSON.parse(await exportText(storage)));
  const nameRead = (name: unknown) => {
    const read = readWorkExport(JSON.stringify({ ...JSON.parse(released.export), name }));
    assert.ok("lessons" in read && read.lessons.size === 1);
    return read.name;
  };
  assert.deepEqual(["Ada", undefined, 7, " ", "😀".repeat(500)].map(nameRead), [
    "Ada",
    undefined,
    undefined,
    undefined,
    "😀".repeat(100),
  ]);
});
