import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { lessonRequest, runLesson } from "../../core/course/checking/run_lesson.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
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
