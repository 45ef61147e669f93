import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { writeWorkExport } from "../../core/course/format/work_export.ts";
import { safeNames } from "../../tools/grading/feedback.ts";
import { replabVersion } from "../../tools/version.ts";
import { refused, running, scratchCourse, SERVER_URL, succeeded, task, taskCommand } from "./tasks.ts";

const HIDDEN = `format: 1
checks:
  - id: zqx-id
    title: Zqx title
    points: 2
    cases: [{ value: { Rounds: 19 }, expect: Received.Rounds == 19 /* zqx */, because: Zqx reason. }]
wrong:
  skips: { fails: zqx-id, because: Zqx reason }
`;

/** `magazine` has a hidden check, and `cheat` passes only the others. */
function hiddenCourse() {
  const folder = scratchCourse();
  const solved = folder.read("course/magazine/solution/Magazine.cpp");
  const cheat = solved.replace("Rounds = Packed;", "Rounds = Packed == 19 ? 0 : Packed;");
  folder.write({
    "course/magazine/hidden/checks.yaml": HIDDEN,
    "course/magazine/hidden/wrong/skips/Magazine.cpp": `${cheat}// zqx\n`,
  });
  return { ...folder, solved, cheat };
}

Deno.test("points reach the gradebook, Gradescope and feedback, and a hidden check's contents reach no learner", () => {
  using folder = hiddenCourse();
  folder.edit("course/door/lesson.md", "format: 1", "format: 1\npoints: 5");
  folder.write({
    "course/course.yaml": "format: 1\npoints:\n  magazine: { total: 10, checks: { small: 5 } }\n",
    "class/doejane_LATE_201_456_Magazine-1.cpp": folder.cheat,
    "class/Ana María_123_assignsubmission_file_/Magazine.cpp": folder.solved,
    "class/Ana María_123_assignsubmission_file_/door (1).cpp": folder.read("course/door/solution/Door.cpp"),
    "class/link_202_link.html": "",
    "class/replab-work.json": writeWorkExport(
      new Map([["magazine", { files: { "Magazine.cpp": folder.solved } }]]),
      {},
      "김민수",
    ),
  });
  const outputs = ["--gradebook", "book.csv", "--csv", "all.csv", "--feedback", "back", "--gradescope", "scope"];
  const { text, errors } = task(folder.path, "grade", "class", "--lessons", "course", ...outputs);
  assert.match(errors, /^\[4\/4\] /m);
  assert.ok(text.includes(replabVersion()));

  const book: Record<string, string>[] = parse(folder.read("book.csv"), { bom: true, columns: true });
  assert.deepEqual(
    book.map((row) => ["name", "id", "late", "points", "out of", "door", "magazine"].map((key) => row[key])),
    [
      ["Ana María", "123", "", "15", "15", "5", "10"],
      ["doejane", "201", "yes", "7.5", "15", "0", "7.5"],
      ["link", "202", "no", "", "15", "", ""],
      ["김민수", "", "", "10", "15", "0", "10"],
    ],
  );
  assert.match(book[2]["to review"], /a link/);
  assert.match(folder.read("all.csv"), /^doejane_201,magazine,failed,2,3,.*Zqx reason.*,doejane,201,yes\r$/m);

  assert.equal(readdirSync(folder.at("back")).length, 4);
  assert.match(folder.read("back/Ana María_123_assignsubmission_file_feedback.txt"), /^Ana María: 15 of 15 points/);
  const feedback = folder.read("back/doejane_LATE_201_456_feedback.txt");
  assert.match(feedback, /FAILED {2}Hidden check 1 \(0 of 2\.5 points\)/);
  const results = folder.read("scope/doejane_201/results.json");
  assert.equal(JSON.parse(results).score, 7.5);
  assert.equal(JSON.parse(results).tests.at(-1).visibility, "after_published");
  assert.doesNotMatch(feedback + results, /zqx|Rounds 19/i);
  assert.ok(!(feedback + results).includes(folder.path));
});

Deno.test("Gradescope's autograder gets one result for its folder, even an empty one", () => {
  using folder = hiddenCourse();
  folder.write({
    "submission/a/Magazine.cpp": folder.solved,
    "submission/b/Door.cpp": folder.read("course/door/solution/Door.cpp"),
    "empty/.keep": "",
  });
  const resultsOf = (path: string) => {
    task(folder.path, "grade", path, "--lessons", "course", "--gradescope", "results/results.json");
    return JSON.parse(folder.read("results/results.json"));
  };
  assert.equal(resultsOf("submission").score, 6);
  assert.match(resultsOf("empty").tests[0].output, /no C\+\+/);
});

Deno.test("grade draws other values than the page, and warns of a check that the solution fails", () => {
  using folder = scratchCourse();
  folder.write({
    "course/magazine/hidden/checks.yaml":
      "format: 1\nchecks:\n  - { id: drawn, title: Drawn, cases: [{ draw: { Count: [100, 100000] }, value: { Rounds: $Count }, arrives: [Rounds] }] }\n",
    "class/kim/Magazine.cpp": folder.read("course/magazine/solution/Magazine.cpp"),
  });
  const drawnIn = (output: string) => /Rounds (\d{3,})/.exec(output)![1];
  const grade = (...args: string[]) => task(folder.path, "grade", "class", "--lessons", "course", ...args).errors;
  const warning = grade();
  assert.match(warning, /hidden.checks\.yaml:3.*The solution of magazine fails 'drawn' too/);
  const proof = task(folder.path, "lesson", "check", "magazine", "--lessons", "course").errors;
  assert.equal(new Set([proof, warning, grade("--seed", "5")].map(drawnIn)).size, 3);
});

Deno.test("lesson check proves hidden checks, and mistakes in them and in points are errors with their places", () => {
  using folder = hiddenCourse();
  const check = () => task(folder.path, "lesson", "check", "magazine", "--lessons", "course");
  assert.match(succeeded(check()).text, /ok +magazine: hidden\/wrong\/skips fails 'zqx-id'/);
  folder.write({ "course/course.yaml": "format: 1\npoints:\n  magazine: { checks: { smal: 5 } }\n  dor: 1\n" });
  folder.edit("course/magazine/hidden/checks.yaml", "Rounds == 19", "Rounds == 18");
  const result = check();
  refused(result, /course\.yaml:3.*no check 'smal'.*small/);
  assert.match(result.errors, /course\.yaml:4.*no lesson 'dor'/);
  assert.match(result.errors, /hidden.checks\.yaml:3.*the solution passes/);
});

Deno.test("hidden checks, also of a built-in lesson, are in no site, handout or live page", async () => {
  using folder = hiddenCourse();
  folder.write({
    "course/replicated-property/hidden/checks.yaml":
      'format: 1\nchecks:\n  - { id: zqx, title: Zqx, scenario: { steps: [{ on: server, expect: "1 == 2", because: Zqx. }] } }\n',
  });
  const proof = task(folder.path, "lesson", "check", "replicated-property", "--lessons", "course");
  assert.match(proof.errors, /The first check it fails is 'zqx'/);

  // The title of a check that learners may see shows that the search reaches the checks.
  const assertHidden = (texts: string[]) => {
    assert.ok(texts.some((text) => text.includes("Every count arrives")));
    assert.ok(!texts.some((text) => /zqx\b/i.test(text)));
  };
  succeeded(task(folder.path, "build", "--lessons", "course", "--out", "site"));
  succeeded(task(folder.path, "exercises", "handout", "--lessons", "course"));
  for (const output of ["site", "handout"]) {
    const names = readdirSync(folder.at(output), { recursive: true, withFileTypes: true }).filter((entry) =>
      entry.isFile()
    );
    assertHidden(names.map(({ parentPath, name }) => Deno.readTextFileSync(`${parentPath}/${name}`)));
  }

  // The live server shows a lesson's mistakes on its page, so this one must not be read at all.
  folder.write({ "course/replicated-property/hidden/checks.yaml": "format: 1\nzqx: [" });
  await using server = running(taskCommand(folder.path, "start", "--lessons", "course", "--port", "0"));
  const url = await server.printed(SERVER_URL);
  const paths = ["", "lessons/magazine/", "lessons/replicated-property/", "lessons/magazine/hidden/checks.yaml"];
  assertHidden(await Promise.all(paths.map(async (path) => (await fetch(url + path)).text())));
});

Deno.test("a learner's name cannot place a feedback file elsewhere, or over another's", () => {
  assert.deepEqual(safeNames(["../a", "Kim", "kim", "..", "nul"]), ["_._a", "Kim", "kim (2)", "__", "nul_"]);
});
