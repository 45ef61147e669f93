import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { lessonRequest, runLesson } from "../../core/course/checking/run_lesson.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { replabVersion } from "../../tools/version.ts";
import { command, deno, refused, running, scratchCourse, succeeded, task, utf16 } from "./tasks.ts";

Deno.test("exercises are checked by a plain deno test", async (t) => {
  using folder = scratchCourse();
  const write = () => succeeded(task(folder.path, "exercises", "my work", "--lessons", "course"));
  const test = (...args: string[]) => deno(folder.at("my work"), "test", ...args);
  const solution = folder.read("course/magazine/solution/Magazine.cpp");
  write();

  await t.step("a test per lesson and a step per check, with the page's verdicts and messages", () => {
    const { code, text } = test();
    for (const lesson of loadCourse(folder.at("course")).lessons) {
      for (const { title, passed, message } of runLesson(lessonRequest(lesson, lesson.files)).checks.flat()) {
        assert.ok(text.includes(`  ${title} ... ${passed ? "ok" : "FAILED"}`) && text.includes(message), title);
      }
    }
    assert.match(text, /0 passed \(1 step\) \| 2 failed \(3 steps\)/);
    assert.equal(code, 1);
    assert.match(folder.read("my work/magazine/README.md"), /costs 32 bits[^]*<summary>Hint 2/);
  });

  await t.step("--filter picks a lesson, and --watch follows a save in UTF-16", async () => {
    await using watcher = running(
      command(Deno.execPath(), folder.at("my work"), ["test", "--filter", "magazine", "--watch"]),
    );
    await watcher.printed(/1 failed \(1 step\) \| 1 filtered out/);
    await watcher.printed(/Restarting on file change/);
    folder.write({ "my work/magazine/Magazine.cpp": utf16(solution) });
    await watcher.printed(/ok \| 1 passed \(2 steps\) \| 0 failed/);
  });

  await t.step("code that does not compile, and a missing file, each fail their own lesson", () => {
    folder.write({ "my work/magazine/Magazine.cpp": solution.replace("Rounds = Packed", "Ronds = Packed") });
    rmSync(folder.at("my work/door/Door.h"));
    const { text } = test();
    assert.match(text, /Magazine\.cpp:7:2: .*Did you mean 'Rounds'/);
    assert.match(text, /Cannot read Door\.h/);
  });

  await t.step("writing them again keeps the work, restores what is missing and updates the checks", () => {
    folder.write({ "my work/magazine/Magazine.cpp": solution, "my work/magazine/README.md": "My notes" });
    folder.edit("course/magazine/checks.yaml", "Every count arrives", "All counts arrive");
    assert.match(write().text, /Wrote 1 file /);
    assert.deepEqual(["Magazine.cpp", "README.md"].map((name) => folder.read(`my work/magazine/${name}`)), [
      solution,
      "My notes",
    ]);
    assert.equal(folder.read("my work/door/Door.h"), folder.read("course/door/Door.h"));
    assert.match(succeeded(test("magazine")).text, /All counts arrive \.\.\. ok/);
    refused(task(folder.path, "exercises", "course"), /holds a course's own files/);
  });
});

Deno.test("an exercises folder shows progress, and refuses a filter that matches nothing", async (t) => {
  using folder = scratchCourse({
    "course/course.yaml": "format: 1\nchapters: [{ title: One, lessons: [magazine, door] }]",
  });
  const write = (...args: string[]) =>
    succeeded(task(folder.path, "exercises", "work", "--lessons", "course", ...args));
  const inWork = (...args: string[]) => deno(folder.at("work"), ...args);
  const progress = (...args: string[]) => succeeded(inWork("task", "progress", ...args)).text;
  write("--only", "door");
  write("--only", "magazine");

  await t.step("each lesson has its standing, in course order, and the first unsolved one is next", () => {
    assert.match(progress(), /^not started +magazine .*\nnot started +door .*\n\n0 of 2 solved[^]*Next: magazine/);
    folder.write({ "work/magazine/Magazine.cpp": folder.read("course/magazine/solution/Magazine.cpp") });
    folder.edit("work/door/Door.cpp", /$/, "// Tried.");
    assert.match(progress(), /^solved +magazine .*\n0\/2 checks +door [^]*1 of 2 solved[^]*Next: door\n +Both/);
    folder.edit("work/door/Door.cpp", "Super::", "Supr::");
    assert.match(progress("door/"), /^error +door [^]*0 of 1 solved[^]*Door\.cpp:\d+/);
    assert.doesNotMatch(progress("mag"), /Next/);
    for (const text of [progress("mag"), folder.read("work/README.md")]) assert.ok(text.includes(replabVersion()));
  });

  await t.step("a filter that matches nothing is an error", () => {
    refused(inWork("task", "progress", "magazin3"), /No lesson matches 'magazin3'\. Did you mean 'magazine'/);
    const { code, text } = inWork("test", "--filter", "magazin3");
    assert.match(text, /No lesson matches the filter\. Here there are: magazine, door/);
    assert.equal(code, 1);
    assert.match(succeeded(inWork("test", "--filter", "magazine")).text, /1 passed/);
  });

  await t.step("in a lesson's folder, deno test runs that lesson alone", () => {
    assert.match(succeeded(deno(folder.at("work/magazine"), "test")).text, /1 passed \(2 steps\) \| 0 failed \(/);
  });

  await t.step("the first release's deno.json is brought up to date, and an edited one is kept", () => {
    folder.write({ "work/deno.json": '{ "unstable": ["raw-imports"] }\n' });
    assert.equal(write().errors, "");
    assert.match(progress("mag"), /1 of 1 solved/);
    folder.write({ "work/deno.json": '{ "unstable": ["raw-imports"], "lock": false }' });
    assert.match(write().errors, /was kept, and the exercises need "tasks"/);
    assert.match(folder.read("work/deno.json"), /lock/);
  });
});
