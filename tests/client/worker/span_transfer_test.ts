import assert from "node:assert/strict";
import { packSpans, unpackSpans } from "../../../client/worker/span_transfer.ts";
import { runLesson } from "../../../core/course/checking/run_lesson.ts";
import { loadCourse } from "../../../tools/lessons/load_course.ts";

Deno.test("a result reaches the page as it was, with labels on every packet, on some, or with no trace", () => {
  const { lessons } = loadCourse();
  const labelled = ["rpc-validation", "fast-array", "predict-by-hand", "priority", "first-bits"].map((id) => {
    const { exercise, solution } = lessons.find((lesson) => lesson.id === id)!;
    const result = runLesson({ exercise, checks: [], files: solution, detail: { tick: 20 } });
    const posted = structuredClone(packSpans(result));
    assert.ok(posted.trace?.packets.every(({ spans }) => !spans) ?? true);
    assert.deepEqual(unpackSpans(posted), result, id);
    return new Set(result.trace?.packets.map(({ spans }) => spans !== undefined)).size;
  });
  assert.deepEqual(labelled, [1, 1, 1, 2, 0]);
});
