import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { checksSchema } from "../../core/course/format/lesson_schema.ts";
import { simulate } from "../scenarios.ts";

function firstYamlIn(page: string) {
  return parse(/```yaml\n([^]*?)```/.exec(readFileSync(new URL(`../../docs/${page}`, import.meta.url), "utf8"))![1]);
}

Deno.test("the example in docs/scenarios.md holds", () => {
  const { diagnostics, outcomes } = simulate(firstYamlIn("scenarios.md"));
  assert.deepEqual([diagnostics, outcomes.length], [[], 2]);
});

Deno.test("the example in docs/lessons.md fits the schema", () => {
  assert.equal(checksSchema.safeParse(firstYamlIn("lessons.md")).error, undefined);
});
