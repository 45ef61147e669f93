import assert from "node:assert/strict";
import { type LessonStatus, placeToContinue } from "../../../client/course/learning_paths.ts";
import { lastPlaceSlot, type Place } from "../../../client/storage/last_place.ts";

const IDS = ["a", "b", "c", "d", "e"];
const PATHS = [{ id: "short", title: "Short", summary: "", lessons: ["a", "c", "d"] }];

function after(solved: string, last?: Place, started = "") {
  const statuses = new Map<string, LessonStatus>();
  for (const id of solved) statuses.set(id, "solved");
  for (const id of started) statuses.set(id, "started");
  return placeToContinue(IDS, PATHS, statuses, last);
}

Deno.test("the learner goes on from the lesson that was last open, along its path", () => {
  assert.deepEqual(after(""), { lesson: "a" });
  assert.deepEqual(after("", { lesson: "b" }, "e"), { lesson: "b" });
  assert.deepEqual(after("a", { lesson: "a" }), { lesson: "b" });
  assert.deepEqual(after("a", { lesson: "a", path: "short" }), { lesson: "c", path: "short" });
  assert.deepEqual(after("ad", { lesson: "d", path: "short" }), { lesson: "c", path: "short" });
  assert.deepEqual(after("acd", { lesson: "d", path: "short" }), { lesson: "b" });
  assert.equal(after("abcde", { lesson: "d", path: "short" }), undefined);
});

Deno.test("work with no last lesson, or with one that the course has lost, goes on from the furthest lesson", () => {
  assert.deepEqual(after("c"), { lesson: "d" });
  assert.deepEqual(after("a", { lesson: "gone", path: "short" }, "d"), { lesson: "d" });
  assert.deepEqual(after("a", { lesson: "a", path: "gone" }), { lesson: "b" });
  assert.deepEqual(after("", { lesson: "b", path: "short" }), { lesson: "b" });
});

Deno.test("the last lesson is stored with a version, for one course, and a newer record is set aside", () => {
  const newer = '{"version":2,"lesson":"b"}';
  const stored = new Map([["replab:place:/one/", newer]]);
  const storage = () => ({
    getItem: (key: string) => stored.get(key) ?? null,
    setItem: (key: string, text: string) => void stored.set(key, text),
    removeItem: (key: string) => void stored.delete(key),
  });
  const slot = lastPlaceSlot("/one/", storage);
  assert.equal(slot.load().value, undefined);
  slot.update(() => ({ lesson: "a", path: "short" }));
  assert.deepEqual([...stored.values()], ['{"version":1,"lesson":"a","path":"short"}', newer]);
  assert.deepEqual(slot.load().value, { lesson: "a", path: "short" });
  assert.equal(lastPlaceSlot("/two/", storage).load().value, undefined);
});
