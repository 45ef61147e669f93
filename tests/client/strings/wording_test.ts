import assert from "node:assert/strict";
import { setTranslationSource, UNTRANSLATED } from "../../../client/strings/mod.ts";
import { placeholdersOf } from "../../../client/strings/templates.ts";
import { flatTemplates } from "../../../client/strings/translation_file.ts";
import { phraseText } from "../../../client/strings/wording.ts";
import { lessonRequest, runChecks } from "../../../core/course/checking/run_lesson.ts";
import { PHRASES, REASONS } from "../../../core/net/mod.ts";
import { lessonsIn } from "../../../tools/lessons/course.ts";
import { loadCourse } from "../../../tools/lessons/load_course.ts";

const course = loadCourse(undefined, ["net-serialize", "conditions", "rpc-routing", "push-model"]);
const templates = Object.fromEntries(course.strings.ko.flatMap((table) => flatTemplates(table)));

Deno.test("every phrase and reason has its Korean, with the same values", () => {
  for (const [key, english] of flatTemplates({ failures: PHRASES, reasons: REASONS })) {
    assert.ok(key in templates, key);
    assert.deepEqual(placeholdersOf(templates[key]).sort(), placeholdersOf(english).sort(), key);
  }
});

Deno.test("a failed check is worded in the page's language, and its message stays English", () => {
  for (const lesson of lessonsIn(course, "en")) {
    const failures = runChecks(lessonRequest(lesson, lesson.files)).flat().filter(({ passed }) => !passed);
    assert.ok(failures.length > 0, lesson.id);
    for (const { phrase, message } of failures) {
      // Copied as it is on its way from the worker.
      const data = structuredClone(phrase!);
      assert.equal(phraseText(data), message);
      setTranslationSource(() => ({ language: "ko", templates }));
      const korean = phraseText(data);
      setTranslationSource(() => UNTRANSLATED);
      assert.match(korean, /\p{Script=Hangul}/u);
      assert.doesNotMatch(korean, /, expected |There, |Sent: |It (was|ran|takes) |at most \d|undefined/);
    }
  }
});
