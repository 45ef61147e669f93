import assert from "node:assert/strict";
import { mkdirSync, symlinkSync } from "node:fs";
import { zipSync } from "fflate";
import { lessonRequest } from "../../core/course/checking/run_lesson.ts";
import { writeWorkExport } from "../../core/course/format/work_export.ts";
import { gradeCsv } from "../../tools/grading/reports.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { WorkerPool } from "../../tools/lessons/worker_pool.ts";
import { refused, scratchCourse, succeeded, task, utf16 } from "./tasks.ts";

Deno.test("grade reruns the checks on folders, archives and exports, and no submission stops the rest", () => {
  using folder = scratchCourse();
  const solved = folder.read("course/magazine/solution/Magazine.cpp");
  const wrong = solved.replace("&Packed, 5", "&Packed, 4");
  const exported = (text: string) =>
    writeWorkExport(new Map([["magazine", { files: { "Magazine.cpp": text }, solved: true }]]));
  folder.write({
    "class/Ana María/exercises/magazine/Magazine.cpp": utf16(solved),
    "class/Ana María/exercises/door/door.cpp": folder.read("course/door/solution/Door.cpp"),
    "class/claims.json": exported(wrong),
    "class/cut short.json": exported(solved).slice(0, 90),
    "class/endless/magazine/Magazine.cpp": solved.replace("Rounds = Packed;", "while (true) {}"),
    "class/=1+1 <&>/replab-work (1).json": exported(solved),
    "class/twice/a/magazine/Magazine.cpp": solved,
    "class/twice/b/magazine/Magazine.cpp": wrong,
    "class/typo/magazine/Magazine.cpp": solved.replace("5);", "5)"),
    "class/zipped.zip": zipSync({ "work/magazine/Magazine.cpp": new TextEncoder().encode(solved) }),
    "class/notes.txt": "",
  });
  mkdirSync(folder.at("class/linked/magazine"), { recursive: true });
  symlinkSync(folder.at("course/magazine/solution/Magazine.cpp"), folder.at("class/linked/magazine/Magazine.cpp"));

  const { code, text, errors } = task(
    folder.path,
    "grade",
    "class",
    "--lessons",
    "course",
    "--csv",
    "out/a.csv",
    "--junit",
    "out/a.xml",
  );
  const rows = [
    /Ana María +door +passed +2\/2\nAna María +magazine +passed +2\/2/,
    /claims +magazine +failed +1\/2 +A full magazine must fit/,
    /cut short +\(all\) +unreadable +0\/4 .*not JSON/,
    /endless +magazine +error +0\/2 +Magazine\.cpp:7/,
    /=1\+1 <&> +magazine +passed/,
    /linked +magazine +unreadable .*leads out/,
    /twice +magazine +unreadable .*different answers/,
    /typo +magazine +error +0\/2 +Magazine\.cpp:\d/,
    /zipped +magazine +passed/,
    /Ana María +2\/2 +4\/4/,
  ];
  for (const row of rows) assert.match(text, row);
  assert.match(errors, /notes\.txt.*was not graded/);
  assert.equal(code, 1);

  const csv = folder.read("out/a.csv");
  assert.ok(csv.startsWith("\uFEFFsubmission,lesson,result,"));
  assert.match(csv, /^'=1\+1 <&>,magazine,passed,2,2,\r$/m);
  assert.match(csv, /^zipped,door,not attempted,0,2,/m);
  const xml = folder.read("out/a.xml");
  const count = (tag: string) => xml.split(`<${tag} `).length - 1;
  assert.ok(
    xml.includes(`<testsuites name="RepLab" tests="36" failures="${count("failure")}" errors="${count("error")}">`),
  );
  assert.deepEqual([count("testsuite"), count("testcase"), count("error")], [9, 36, 12]);
  assert.ok(xml.includes('<testsuite name="=1+1 &#60;&#38;&#62;"'));
});

Deno.test("with one lesson, loose files count, but not another lesson's of the same name", () => {
  using folder = scratchCourse();
  const solved = folder.read("course/door/solution/Door.cpp");
  folder.write({ "class/loose/Door.cpp": solved, "class/other/magazine/Door.cpp": solved });
  const grade = (...args: string[]) => task(folder.path, "grade", ...args, "--lessons", "course", "--only", "door");
  assert.deepEqual(grade("class", "--json").json.grades.map(({ verdict }) => verdict), ["passed", "not attempted"]);
  folder.write({ "mine/door/Door.cpp": solved });
  assert.match(succeeded(grade("mine")).text, /mine +door +passed/);
  refused(grade("nowhere"), /There is no /);
});

Deno.test("a run that outlasts its time is stopped, and each job still gets its outcome", async () => {
  using folder = scratchCourse();
  const [lesson] = loadCourse(folder.at("course")).lessons;
  using pool = new WorkerPool({ timeoutSeconds: 0.001 });
  const jobs = Array.from({ length: 10 }, () => pool.run({ request: lessonRequest(lesson, lesson.solution) }));
  for (const { error } of await Promise.all(jobs)) {
    assert.match(`${error?.code} ${error?.message}`, /^limit .*stopped after/);
  }
});

Deno.test("a spreadsheet keeps each name as text", () => {
  const cell = (submission: string) =>
    gradeCsv([{ submission, lesson: "a", verdict: "passed", checks: [] }]).split("\r\n")[1];
  for (const name of ["=A1", "+1", "-1", "@a", " =A1", "007", "1e5", "3-4", "Mar1", "1234567890123456"]) {
    assert.equal(cell(name), `'${name},a,passed,0,0,`);
  }
  for (const name of ["Mark", "20260042", "김민수"]) assert.equal(cell(name), `${name},a,passed,0,0,`);
  assert.equal(cell('a;=1,"b"'), '"a;=1,""b""",a,passed,0,0,');
});

Deno.test("grade reads an export with or without a history, however large, and judges only the draft", () => {
  using folder = scratchCourse();
  const solved = folder.read("course/magazine/solution/Magazine.cpp");
  const wrong = solved.replace("&Packed, 5", "&Packed, 4");
  const withHistory = (draft: string, earlier: string) =>
    writeWorkExport(new Map([["magazine", { files: { "Magazine.cpp": draft }, stage: 1 }]]), {
      versions: [{
        owner: "lesson:magazine",
        savedAtMs: 1,
        reason: "reset",
        files: [{ name: "Magazine.cpp", text: earlier }],
      }],
      workspaces: [{ id: "1", name: "Game", files: [{ name: "Big.h", text: "x".repeat(5 * 2 ** 20) }], values: {} }],
    });
  const lessons = { magazine: { files: { "Magazine.cpp": solved }, replaced: { "Magazine.cpp": wrong } } };
  folder.write({
    "class/first.json": JSON.stringify({ format: "replab-work", version: 1, lessons }),
    "class/mended/replab-work.json": withHistory(solved, wrong),
    "class/spoilt.json": withHistory(wrong, solved),
  });
  const { text } = task(folder.path, "grade", "class", "--lessons", "course");
  for (const row of [/first +magazine +passed/, /mended +magazine +passed/, /spoilt +magazine +failed/]) {
    assert.match(text, row);
  }
});
