// What users have stored must open for ever, so these texts are never rewritten. A new version adds its own.
import assert from "node:assert/strict";
import { decodeShare } from "../../../client/share/share_link.ts";
import { SavedWork } from "../../../client/storage/saved_work.ts";
import { WorkStore } from "../../../client/storage/work_store.ts";
import { readWorkExport } from "../../../core/course/format/work_export.ts";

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
  const getItem = (key: string) => key === "replab:work:/:one" ? `{"version":1,${WORK}}` : null;
  const saved = new SavedWork(new WorkStore("/", () => ({ getItem }) as Storage).slot("one"));
  saved.load();
  assert.deepEqual(saved.current.value, JSON.parse(`{${WORK}}`));
});
