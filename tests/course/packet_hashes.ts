/**
 * Hashes the packets that each lesson sends. `packet_hashes_test.ts` compares them with `packet_hashes.json`, and
 * `deno task test:record` runs this file to rewrite that record, for a change that is meant to alter packets.
 */
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { type Lesson, lessonRequest, runLesson, type SourceFile } from "../../core/mod.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";

/** Covers each packet's ends, tick and bits, or in a serializer lesson the struct's bits. */
function hashOf(lesson: Lesson, files: readonly SourceFile[]): string {
  const { bitCount, trace, serializer } = runLesson({ ...lessonRequest(lesson, files), checks: [] });
  const sent = trace?.packets.map(({ from, to, tick, bitCount, hex }) => [from, to, tick, bitCount, hex]) ??
    serializer?.trip?.hex;
  assert.ok(sent !== undefined, `The lesson ${lesson.id} did not run to its end.`);
  return `${createHash("sha256").update(JSON.stringify(sent)).digest("hex").slice(0, 12)}, ${bitCount} bits`;
}

export function packetHashes(lesson: Lesson): { start: string; solution: string } {
  return { start: hashOf(lesson, lesson.files), solution: hashOf(lesson, lesson.solution) };
}

if (import.meta.main) {
  const record = Object.fromEntries(loadCourse().lessons.map((lesson) => [lesson.id, packetHashes(lesson)]));
  writeFileSync(new URL("packet_hashes.json", import.meta.url), `${JSON.stringify(record, null, 2)}\n`);
}
