import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { relative } from "node:path";
import { applyReplacements, parseDiff } from "../../core/course/format/lesson_diff.ts";
import { outcomeOf } from "../../core/course/checking/lesson_outcome.ts";
import { claimsAbout } from "../../core/course/checking/lesson_proof.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { scratch, scratchCourse, utf16 } from "../cli/tasks.ts";

type Folder = ReturnType<typeof scratch>;

const CODE = "void A()\n{\n\tOne();\n\n\tTwo();\n}\n\nvoid B()\n{\n\tTwo();\n}\n";

function applied(diff: string): string {
  const replacements = parseDiff({ name: "x.diff", text: diff });
  return applyReplacements({ name: "A.cpp", text: CODE }, replacements).map(({ text }) => text).join("\n");
}

Deno.test("a diff replaces, removes and adds whole lines", async (t) => {
  const cases: [title: string, diff: string, from: string, to: string][] = [
    ["a replacement", "-\tOne();\n+\tThree();\n+\tFour();", "\tOne();", "\tThree();\n\tFour();"],
    ["a removal", "-\tOne();\n-\n", "\tOne();\n\n", ""],
    ["above the first line", "+int X;\n void A()", "void A()", "int X;\nvoid A()"],
    ["below the last line", " void B()\n {\n \tTwo();\n }\n+int X;", CODE, `${CODE}int X;\n`],
    ["a kept line tells two places apart", " {\n-\tTwo();\n+\tSix();", "{\n\tTwo();", "{\n\tSix();"],
    ["a blank line inside is kept", "\n\tOne();\n\n-\tTwo();\n\n\n", "\n\n\tTwo();", "\n"],
    ["indentation is not compared", "-    One();\n+\tSix();", "One", "Six"],
    ["code that starts with signs", "-\tOne();\n+++ X;\n+--Y;", "\tOne();", "++ X;\n--Y;"],
  ];
  for (const [title, diff, from, to] of cases) {
    await t.step(title, () => assert.equal(applied(`--- A.cpp\n${diff}`), CODE.replace(from, to)));
  }
});

Deno.test("replacements are looked for in the unchanged file, in any order", () => {
  const diff = "A comment.\n--- A.cpp\n-void B()\n+void A()\n@@ another comment\n-void A()\n+void B()\n";
  assert.equal(applied(diff), CODE.replace(/[AB](?=\()/g, (name) => name === "A" ? "B" : "A"));
});

Deno.test("what git diff and diff -u write is read, whatever its line numbers", () => {
  const hunk = "@@ -70,3 +70,3 @@ void A()\n {\n-\tOne();\n+\tSix();\n \n\\ No newline at end of file\n";
  const headers = [
    "diff --git a/solution/A.cpp b/solution/A.cpp\nindex 12ab..34cd 100644\n--- a/solution/A.cpp\n+++ b/solution/A.cpp\n",
    "--- solution\\A.cpp\t2024/01/02 10:00:00\n+++ mine.cpp\t2024/01/02 10:00:00\n",
  ];
  for (const header of headers) {
    assert.equal(parseDiff({ name: "x.diff", text: header + hunk })[0].target, "A.cpp");
    assert.equal(applied(header + hunk), CODE.replace("One", "Six"));
  }
});

Deno.test("a replacement that does not fit is reported with its line and cause", async (t) => {
  const mistakes: [diff: string, message: RegExp][] = [
    ["--- A.cpp\n-\tOn", /x\.diff:2: A\.cpp has no line "On"\. .*whole lines/],
    ["--- A.cpp\n {\n-\tOne();\n-\tTwo();", /x\.diff:4: .*not "Two\(\);" next\. Its line 4 is ""/],
    ["--- A.cpp\n+X\n-\tTwo();", /x\.diff:3: A\.cpp has this text 2 times, at lines 5, 10\./],
    ["--- A.cpp\n+X", /x\.diff:2: Nothing says where these lines go/],
    ["--- A.cpp\n \tOne();", /x\.diff:2: This replacement changes nothing/],
    ["--- A.cpp\n-\tOne();\n@@\n {\n-\tOne();", /x\.diff:5: Line 2 already removes this line/],
    ["--- A.cpp\nvoid A()\n+X", /x\.diff:2: Start this line with/],
    ["\n-\tOne();", /x\.diff:2: Name the file above this line/],
    ["--- A.cpp\n", /x\.diff:1: This file changes nothing/],
    ["--- A.cpp\n-X\n@@\n-Y", /x\.diff:2: .*"X".*\nx\.diff:4: .*"Y"/],
  ];
  for (const [diff, message] of mistakes) {
    await t.step(JSON.stringify(diff), () => assert.throws(() => applied(diff), message));
  }
});

const DIFF = "course/door/wrong/initial-only.diff";

function problems(folder: Folder): string {
  return loadCourse(folder.at("course")).problems
    .map(({ file, line, message }) => `${relative(folder.at("course"), file)}:${line}: ${message}`).join("\n");
}

/** The text of each of the answer's files, by name. */
function filesOf(course: string | undefined, id: string, answer: string): Record<string, string> {
  const { parsed, problems } = loadCourse(course, [id]);
  assert.deepEqual(problems, []);
  const { files } = parsed[0].answers.find(({ name }) => name === answer)!;
  return Object.fromEntries(files.map(({ name, text }) => [name, text]));
}

const wrongDoor = (folder: Folder) => filesOf(folder.at("course"), "door", "wrong/initial-only");

function initialOnly(folder: Folder): string {
  return folder.read("course/door/solution/Door.cpp")
    .replace("DOREPLIFETIME(ADoor, bOpen)", "DOREPLIFETIME_CONDITION(ADoor, bOpen, COND_InitialOnly)");
}

Deno.test("a diff gives the same answer however it and the solution are saved", () => {
  const saves: ((text: string) => string | Uint8Array)[] = [
    (text) => text,
    (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    (text) => utf16(text.replaceAll("\n", "\r\n")),
    (text) => text.replaceAll("\n", "\r"),
    (text) => text.replaceAll("\n", " \t\n"),
  ];
  for (const save of saves) {
    for (const path of [DIFF, "course/door/solution/Door.cpp"]) {
      using folder = scratchCourse();
      const expected = { "Door.h": folder.read("course/door/Door.h"), "Door.cpp": initialOnly(folder) };
      folder.write({ [path]: save(folder.read(path)) });
      assert.deepEqual(wrongDoor(folder), expected);
    }
  }
});

Deno.test("an answer follows edits to its diff and to the solution", () => {
  using folder = scratchCourse();
  assert.match(wrongDoor(folder)["Door.cpp"], /COND_InitialOnly/);
  folder.edit(DIFF, "COND_InitialOnly", "COND_Never");
  assert.match(wrongDoor(folder)["Door.cpp"], /COND_Never/);
  folder.edit("course/door/solution/Door.cpp", /^/, "// Solved.\n");
  assert.match(wrongDoor(folder)["Door.cpp"], /^\/\/ Solved\.[^]*COND_Never/);
  folder.edit("course/door/solution/Door.cpp", "ADoor, bOpen", "ThisClass, bOpen");
  assert.match(
    problems(folder),
    /initial-only\.diff:4: solution\/Door\.cpp has no line "DOREPLIFETIME\(ADoor, bOpen\);"/,
  );
});

Deno.test("an answer may be whole files, or have a diff and whole files that change different files", () => {
  using folder = scratchCourse({ "course/door/wrong/initial-only/Door.h": "// Whole.\n" });
  const expected = { "Door.h": "// Whole.\n", "Door.cpp": initialOnly(folder) };
  assert.deepEqual(wrongDoor(folder), expected);
  folder.write({ "course/door/wrong/initial-only/Door.cpp": initialOnly(folder) });
  assert.match(problems(folder), /initial-only.Door\.cpp:1: wrong\/initial-only\.diff changes this file too/);
  Deno.removeSync(folder.at(DIFF));
  assert.deepEqual(wrongDoor(folder), expected);
});

Deno.test("a diff that is misnamed, unlisted or missing, or that names no file of the lesson, is reported", () => {
  using folder = scratchCourse({
    "course/door/also-right/typo.diff": "\n--- Dor.cpp\n-X",
    "course/door/also-right/notepad.diff.txt": "",
    "course/door/also-right/git.patch": "",
  });
  renameSync(folder.at(DIFF), folder.at("course/door/wrong/unlisted.diff"));
  const reported = problems(folder);
  assert.match(reported, /typo\.diff:2: .*no file named Dor\.cpp\. Did you mean 'Door\.cpp'/);
  assert.match(reported, /notepad\.diff\.txt:1: Rename this file to also-right\/notepad\.diff/);
  assert.match(reported, /git\.patch:1: Rename this file to also-right\/git\.diff/);
  assert.match(reported, /checks\.yaml:30: The lesson needs wrong\/initial-only\.diff, or C\+\+ files in/);
  assert.match(reported, /checks\.yaml:30: .*the check that wrong\/unlisted must fail/);
});

Deno.test("a compiler's error points at the line of the diff, or of the solution, that holds the code", () => {
  const placeOfError = (diff: string) => {
    using folder = scratchCourse({ "course/magazine/also-right/serialize-int.diff": `--- Magazine.cpp\n${diff}` });
    const [parsed] = loadCourse(folder.at("course"), ["magazine"]).parsed;
    const claim = claimsAbout(parsed).find(({ answer }) => answer.name === "also-right/serialize-int")!;
    return claim.refute(outcomeOf({ request: claim.request }))?.at;
  };
  assert.deepEqual(
    placeOfError("-\tRounds = Packed;\n+\tRounds = Pakced;"),
    { file: "also-right/serialize-int.diff", line: 3, column: 12 },
  );
  assert.deepEqual(
    placeOfError("-\tuint8 Packed = static_cast<uint8>(Rounds);"),
    { file: "solution/Magazine.cpp", line: 6, column: 20 },
  );
});

Deno.test("a course may replace a built-in lesson's solution or answers", () => {
  using folder = scratch({
    "conditions/lesson.fr.md": "---\nformat: 1\ntitle: Qui voit quoi\n---\n",
    "conditions/solution/Survivor.cpp": "// Ours.\n",
    "conditions/wrong/never/Survivor.cpp": "// Whole.\n",
    "conditions/wrong/recorded-code.diff": "--- Survivor.cpp\n-// Ours.\n+// Changed.\n",
  });
  const source = (course: string | undefined, name: string) => filesOf(course, "conditions", name)["Survivor.cpp"];
  assert.equal(source(folder.path, "wrong/echoes-aiming"), source(undefined, "wrong/echoes-aiming"));
  assert.equal(source(folder.path, "wrong/never"), "// Whole.\n");
  assert.equal(source(folder.path, "wrong/recorded-code"), "// Changed.\n");
});
