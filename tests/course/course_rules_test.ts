import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { proseOf } from "../../core/course/format/lesson_text.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { CHECKOUT, filesIn } from "../../tools/site/checkout.ts";

const course = loadCourse();

/** Ids are URLs and the keys of saved work, so none may change or go missing. */
const CHAPTERS = {
  "Properties": "replicated-property rep-notify skipped-values conditions custom-conditions player-array",
  "RPCs": "rpc-routing rpc-validation events-vs-state reliable-unreliable",
  "Who runs what": "spawn-authority local-control state-home ready-order",
  "Bits on the wire":
    "first-bits bool-costs net-serialize serializer-trait missing-field stale-fields packed-ints quantized-vectors hit-result read-write-mismatch atomic-structs",
  "Who gets what": "relevancy owner-only-actor component-conditions net-groups",
  "Everyday gameplay":
    "equip-weapon instant-feedback server-checks replicated-objects last-words team-relevancy attributes",
  "Movement and time":
    "smooth-proxy aim-pitch match-clock predicted-ammo predict-by-hand sprint-prediction dash-and-knockback rewind",
  "At scale": "push-model dormancy fast-array priority horde-lod horde-processor reliable-overflow stream-window",
};

Deno.test("the course has its 52 lessons, in order", () => {
  assert.deepEqual([...course.problems, ...course.warnings], []);
  const chapters = [...Map.groupBy(course.lessons, ({ chapter }) => chapter)];
  assert.deepEqual(
    chapters.map(([name, group]) => [name, group.map(({ id }) => id).join(" ")]),
    Object.entries(CHAPTERS),
  );
  assert.equal(course.lessons.length, 52);
});

function wordsIn(pieces: string[]) {
  return pieces.join("\n").replace(/```[^]*?```/g, "").split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word)).length;
}

for (const { lesson, answers } of course.parsed) {
  Deno.test(`lesson ${lesson.id} keeps the course's rules`, () => {
    // Hints are not counted, as a learner may never open them.
    const words = wordsIn(proseOf({ ...lesson, stages: lesson.stages.map((stage) => ({ ...stage, hints: [] })) }));
    assert.ok(words >= 150 && words <= 400 + 100 * (lesson.stages.length - 1), `It has ${words} words.`);
    assert.ok(lesson.stages.every(({ hints }) => hints.length >= 2), "Each stage needs two hints.");
    assert.ok(lesson.takeaway, "It needs a takeaway.");
    assert.match(lesson.docsUrl ?? "", /^https:\/\/dev\.epicgames\.com\//);
    const wrong = answers.filter(({ fails }) => fails);
    assert.ok(
      wrong.length > 0 && wrong.every(({ because }) => because),
      "It needs wrong answers, each with its reason.",
    );
    assert.ok(answers.length > wrong.length, "It needs another right answer.");
  });
}

Deno.test("no source file names a lesson, but for the audit's findings", () => {
  // An id of one word, such as `relevancy`, is also a word of the trade, so it counts only as part of a lesson's path.
  const forms = course.ids.map((id) => id.includes("-") ? `(?<![\\w-])${id}(?![\\w-])` : `lessons/${id}\\b`);
  const named = ["client", "components", "core", "islands", "routes", "static", "tools"]
    .flatMap((folder) => filesIn(folder).map((file) => join(folder, file)))
    .filter((path) => !path.startsWith(join("core", "audit")))
    .flatMap((path) => {
      const [id] = new RegExp(forms.join("|")).exec(readFileSync(join(CHECKOUT, path), "utf8")) ?? [];
      return id ? [`${path}: ${id}`] : [];
    });
  assert.deepEqual(named, []);
});

Deno.test("every lesson is in Korean throughout, and marked as model-translated", () => {
  for (const { editions } of course.parsed) {
    const { lesson } = editions.find(({ lesson }) => lesson.language === "ko")!;
    assert.equal(lesson.translatedBy, "model");
    const titles = lesson.stages.flatMap(({ checks }) => checks.map(({ title }) => title));
    const texts = [lesson.title, lesson.summary, ...titles, ...proseOf(lesson)];
    assert.deepEqual(texts.filter((text) => wordsIn([text]) > 2 && !/\p{Script=Hangul}/u.test(text)), []);
  }
});

Deno.test("every lesson that a finding of the audit names is in the course", () => {
  const named = filesIn("core/audit").flatMap((file) =>
    [...readFileSync(join(CHECKOUT, "core/audit", file), "utf8").matchAll(/lesson: [^\n]*/g)]
      .flatMap(([line]) => [...line.matchAll(/(?<!=== )"([a-z-]+)"/g)].map(([, id]) => id))
  );
  assert.ok(named.length > 20);
  assert.deepEqual(named.filter((id) => !course.ids.includes(id)), []);
});
