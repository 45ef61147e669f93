import assert from "node:assert/strict";
import { lessonSearch } from "../../../client/course/lesson_search.ts";
import { loadCourse } from "../../../tools/lessons/load_course.ts";
import { indexLessons } from "../../../tools/site/course_index.ts";

const { lessons } = loadCourse();
const search = lessonSearch(indexLessons(lessons));
const found = (query: string) => search(query).map(({ lesson }) => lesson.id);

Deno.test("plain words, code and log lines find their lesson first", () => {
  const cases = {
    "my bool is 32 bits": "bool-costs",
    "actor vanishes when far away": "relevancy",
    "my grenade count variable doesn't replicate": "replicated-property",
    "Ar <<": "first-bits",
    "operator<<": "first-bits",
    "cond_owneronly": "conditions",
    "MARK_PROPERTY_DIRTY_FROM_NAME": "push-model",
    "lag compensation": "rewind",
    "quant": "quantized-vectors",
    "LogNet: No owning connection": "rpc-routing",
    "LogNet: Warning: UNetDriver::ProcessRemoteFunction: No owning conn": "rpc-routing",
    "LogTemp: Hello\n[2024.05.01-10.00.00:123][ 42]LogNet: Warning: reliable  buffer overflow": "reliable-overflow",
  };
  for (const [query, id] of Object.entries(cases)) assert.equal(found(query)[0], id, query);
});

Deno.test("every lesson is found by its title, its symptoms and its log lines", () => {
  for (const { id, title, symptoms, logLines } of lessons) {
    for (const query of [title, ...symptoms, ...logLines.map((line) => `[0][ 1]LogNet: Error: X ${line} Y`)]) {
      assert.ok(found(query).includes(id), query);
    }
  }
});

Deno.test("a topic that the course lacks finds nothing, even if it shares a word with a lesson", () => {
  const queries = [
    "voice chat compensation",
    "client matchmaking lobby",
    "how do I replicate a cloth ragdoll",
    "Iris",
  ];
  for (const query of [...queries, "LogTemp: Warning: hello server"]) assert.deepEqual(found(query), [], query);
});

Deno.test("a lesson's id or title finds that lesson first", () => {
  for (const { id, title } of lessons) assert.deepEqual([found(id)[0], found(title)[0]], [id, id]);
});
