import assert from "node:assert/strict";
import { lessonSearch } from "../../../client/course/lesson_search.ts";
import { matchedEntries, symptomIndex } from "../../../client/reference/symptom_index.ts";

const lesson = (id: string, symptoms: string[], logLines: string[] = []) => ({
  id,
  title: `Title of ${id}`,
  chapter: "Chapter",
  summary: { html: "" },
  keywords: "",
  symptoms,
  logLines,
});
const lessons = [
  lesson("notify", ["My OnRep doesn't fire on the host", "Nothing arrives"]),
  lesson("routing", ["My Server RPC never runs", "Nothing arrives", "Nothing arrives"], ["No owning connection"]),
  lesson("overflow", ["The connection closes when I send a lot"], ["buffer overflow"]),
];
const entries = symptomIndex(lessons);
const search = lessonSearch(lessons);
const found = (query: string) => matchedEntries(search(query)).map(({ text }) => text);

Deno.test("the index has sorted log lines, then symptoms, each with every lesson that lists it", () => {
  assert.deepEqual(
    entries.map(({ text, isLogLine, lessons }) => [text, isLogLine, lessons.map(({ id }) => id).join()]),
    [
      ["buffer overflow", true, "overflow"],
      ["No owning connection", true, "routing"],
      ["My OnRep doesn't fire on the host", false, "notify"],
      ["Nothing arrives", false, "notify,routing"],
      ["My Server RPC never runs", false, "routing"],
      ["The connection closes when I send a lot", false, "overflow"],
    ],
  );
});

Deno.test("a pasted log line finds its own entry and no other", () => {
  const line =
    "[2024.05.01-10.00.00:123][ 42]LogNet: Warning: UNetDriver::ProcessRemoteFunction: No owning connection for actor BP_Door_C_1. Function ServerOpen will not be processed.";
  assert.deepEqual(found(line), ["No owning connection"]);
  assert.deepEqual(found("LogNet: Warning: The connection is idle"), []);
});

Deno.test("a symptom is found in other words, half typed or misspelt", () => {
  assert.equal(found("why is my RepNotify not called")[0], "My OnRep doesn't fire on the host");
  assert.deepEqual(found("serv"), ["My Server RPC never runs"]);
  assert.equal(found("conection closes")[0], "The connection closes when I send a lot");
});

Deno.test("a query with nothing to go on finds nothing", () => {
  for (const query of ["my the", "zzzz", "(*[\\", "__proto__ constructor", "x".repeat(100_000)]) {
    assert.deepEqual(found(query), []);
  }
});
