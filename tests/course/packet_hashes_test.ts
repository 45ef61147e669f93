import assert from "node:assert/strict";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import recorded from "./packet_hashes.json" with { type: "json" };
import { packetHashes } from "./packet_hashes.ts";

const { lessons } = loadCourse();
const record = new Map(Object.entries(recorded));
const ADVICE = "If the change is meant, run `deno task test:record` and commit tests/course/packet_hashes.json.";

Deno.test("the record of packet hashes lists every lesson, and no other", () => {
  assert.deepEqual([...record.keys()].sort(), lessons.map(({ id }) => id).sort(), `The lessons differ. ${ADVICE}`);
});

for (const lesson of lessons) {
  Deno.test(`lesson ${lesson.id} sends the recorded packets`, () => {
    const actual = packetHashes(lesson);
    const expected = record.get(lesson.id);
    const difference = `It sends ${JSON.stringify(actual)}, and the record has ${JSON.stringify(expected)}.`;
    assert.deepEqual(actual, expected, `${difference} ${ADVICE}`);
  });
}
