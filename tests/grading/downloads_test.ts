import assert from "node:assert/strict";
import { zipSync } from "fflate";
import { entryAt } from "../../tools/grading/entries.ts";
import { Placer } from "../../tools/grading/placing.ts";
import { parseTime } from "../../tools/grading/roster.ts";
import { submissionsIn } from "../../tools/grading/submissions.ts";
import { readWork } from "../../tools/grading/work.ts";
import { writeWorkExport } from "../../core/course/format/work_export.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { type Files, scratch, utf16 } from "../cli/tasks.ts";

const course = loadCourse();
const lessonOf = (id: string) => course.lessons.find((lesson) => lesson.id === id)!;
const button = lessonOf("rpc-validation");
const [header, source] = button.solution.map(({ text }) => text);
const spoilt = `${source}\nint32 Extra = 1;\n`;

const under = (prefix: string, files: readonly SourceFile[]): Files =>
  Object.fromEntries(files.map(({ name, text }) => [prefix + name, text]));
const solvedIn = (prefix: string, id = button.id) => under(prefix, lessonOf(id).solution);

function zip(files: Files) {
  const bytes = (contents: Files[string]) =>
    typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, contents]) => [name, bytes(contents)])));
}

/** Each learner's row. An answer is "solution" if it is the lesson's solution exactly. */
function read(files: Files, { path = "", ids = [button.id, "conditions"], dueAt = NaN } = {}) {
  using folder = scratch(files);
  const lessons = ids.map(lessonOf);
  const placer = new Placer(course.lessons, ids);
  const options = { lessons: course.lessons, roster: [], dueAt: dueAt || undefined };
  return submissionsIn(entryAt(folder.at(path)), options).submissions.map((submission) => {
    const { answers, notes } = readWork(submission, lessons, placer);
    return {
      who: [submission.name ?? submission.key, submission.id, submission.isLate],
      answers: answers.map((answer, index) => {
        if (answer.kind !== "code") return `${answer.kind}: ${answer.reason}`;
        return JSON.stringify(answer.files) === JSON.stringify(lessons[index].solution) ? "solution" : "other code";
      }),
      warnings: notes.filter(({ severity }) => severity === "warning").map(({ message }) => message).join("\n"),
    };
  });
}

const readOne = (files: Files, ids?: string[]) =>
  read({ "kim/.keep": "", ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`kim/${name}`, text])) }, {
    ids,
  })[0];

const CLASS: Files = {
  ...solvedIn("Ana María_123_assignsubmission_file_/"),
  "Ana María_123_assignsubmission_onlinetext_/onlinetext.html": "<p>Done</p>",
  "Bo Li_124_assignsubmission_file/lab.zip": zip(solvedIn("lab3/")),
  ...solvedIn("김민수_125_assignsubmission_file_"),
  "doejane_201_456_WallButton-1.cpp": source,
  "doejane_201_457_WallButton-1.h": header,
  "müllerjörg_LATE_202_458_lab_3.zip": zip(solvedIn("")),
  ...solvedIn("roe--richard-late_203_459_"),
  ...solvedIn("anon_a1B2c_460_"),
  "lab_1_2_kim.zip": zip(solvedIn("")),
};

Deno.test("Moodle's and Canvas's downloads give a row for each learner, zipped or not", () => {
  const layouts: [Files, string][] = [
    [CLASS, ""],
    [{ "submissions.zip": zip(CLASS) }, "submissions.zip"],
    [{ "submissions.zip": zip(CLASS) }, ""],
    [{ "GAME101-Lab 3-77.zip": zip(CLASS) }, ""],
    [{ "again.zip": zip({ "inner/all.zip": zip(CLASS), "__MACOSX/._inner": "" }) }, "again.zip"],
  ];
  for (const [files, path] of layouts) {
    const rows = read(files, { path });
    assert.deepEqual(rows.map(({ who }) => who), [
      ["Ana María", "123", undefined],
      ["anon_a1B2c", "anon_a1B2c", false],
      ["Bo Li", "124", undefined],
      ["doejane", "201", false],
      ["lab_1_2_kim", undefined, undefined],
      ["müllerjörg", "202", true],
      ["roe--richard", "203", true],
      ["김민수", "125", undefined],
    ]);
    for (const { answers } of rows) {
      assert.deepEqual(answers, ["solution", "not attempted: It has no change to the starting code."]);
    }
  }
});

Deno.test("a zip is a class if its entries hold the same files, and otherwise one learner's", () => {
  const names = (files: Files) => read({ "a.zip": zip(files) }, { path: "a.zip" }).map(({ who }) => who[0]);
  assert.deepEqual(names({ ...solvedIn("all/ana/"), "all/bo.zip": zip(solvedIn("lab3/")) }), ["ana", "bo"]);
  assert.deepEqual(names({ ...solvedIn("part1/"), ...solvedIn("part2/", "conditions") }), ["a"]);
  assert.deepEqual(names({ ...solvedIn("lab3/"), ...solvedIn("lab3 backup/") }), ["a"]);
});

Deno.test("learners whose own file names have the same numbers are kept apart", () => {
  const rows = read({ "ana_2026_1231_lab.zip": zip(solvedIn("")), "bo_2026_1231_lab.zip": zip(solvedIn("")) });
  assert.deepEqual(rows.map(({ who }) => who[0]), ["ana", "bo"]);
});

Deno.test("a submission over a limit is refused, and the next is still read", () => {
  const empty = Object.fromEntries(Array.from({ length: 50_001 }, (_, index) => [`${index}`, ""]));
  const rows = read({
    "a.zip": zip({ "WallButton.cpp": " ".repeat(5 * 2 ** 20) }),
    "b.zip": zip(empty),
    ...solvedIn("c/"),
  });
  assert.match(rows[0].answers[0], /^unreadable: WallButton\.cpp: .*limit of 4 MB/);
  assert.match(rows[1].answers[0], /^unreadable: .*more than 50000/);
  assert.equal(rows[2].answers[0], "solution");
});

Deno.test("names that an archive does not mark as UTF-8 are read as UTF-8", () => {
  const archive = zip({ "Jose\u0301_7_assignsubmission_file_WallButton.cpp": source });
  const directory = archive.findLastIndex((byte, index) =>
    byte === 0x50 && archive[index + 1] === 0x4b && archive[index + 2] === 1
  );
  archive[directory + 9] &= ~8;
  assert.equal(read({ "a.zip": archive })[0].who[0], "José");
});

Deno.test("a link, typed text, another kind of archive and a broken one each get a row with the cause", () => {
  const rows = read({
    "a_11_link.html": "",
    "b_LATE_12_text.html": "",
    "c_13_500_lab.rar": "",
    "d_14_501_lab.zip": "cut short",
    "e_15_502_report.pdf": "",
    "f.7z": "",
  });
  const causes = [/a link/, /typed into/, /Only \.zip/, /Cannot unpack/, /no C\+\+/, /Only \.zip/];
  assert.equal(rows.length, causes.length);
  for (const [index, cause] of causes.entries()) {
    assert.match(rows[index].answers[0], /^unreadable/);
    assert.match(rows[index].answers[0], cause);
  }
});

Deno.test("GitHub Classroom's repositories take names and times from its lists, and the absent get rows", () => {
  const repositories = {
    ...solvedIn("lab-3-submissions/lab-3-kim/Source/"),
    ...solvedIn("lab-3-submissions/lab-3-jo-kim/"),
  };
  const who = (more: Files, dueAt?: number) => read({ ...repositories, ...more }, { dueAt }).map((row) => row.who);
  assert.deepEqual(who({}), [["jo-kim", "jo-kim", undefined], ["kim", "kim", undefined]]);
  const roster =
    '"identifier","github_username","github_id","name"\n"Kim, Jo","Jo-Kim","1",""\n"김민수","kim","2",""\n"Lee","","",""\n';
  for (const saved of [roster, utf16(roster.replaceAll('","', '";"').replaceAll("\n", "\r\n"))]) {
    assert.deepEqual(who({ "classroom_roster.csv": saved }), [
      ["Kim, Jo", "Jo-Kim", undefined],
      ["Lee", "", undefined],
      ["김민수", "kim", undefined],
    ]);
  }
  const grades = "github_username,roster_identifier,student_repository_name,submission_timestamp\n" +
    "kim,Minsu,lab-3-kim,2026-03-01 15:00:00 UTC\njo-kim,Jo,lab-3-jo-kim,2026-03-01 14:00:00 UTC\n" +
    "pat,Pat,lab-3-jo-kim,2026-03-01 14:00:00 UTC\n";
  assert.deepEqual(who({ "grades.csv": grades }, parseTime("2026-03-01T23:59+09:00")), [["Jo", "jo-kim", false], [
    "Minsu",
    "kim",
    true,
  ], ["Pat", "pat", false]]);
  const mismatched = read({ ...solvedIn("typo/"), "roster.csv": "identifier,github_username\nKim,kim\n" });
  assert.deepEqual(mismatched.map(({ warnings }) => warnings), [
    "Kim is on the roster, and no submission was found.",
    "typo matches nobody on the roster.",
  ]);
  const zipped = read({ "lab-3-jo-kim-main.zip": zip(solvedIn("")), "kim/a.h": "", "roster.csv": roster });
  assert.deepEqual(zipped.map(({ who, answers }) => `${who[0]} ${answers[0]}`).slice(0, 2), [
    "Kim, Jo solution",
    "Lee not attempted: Nothing was handed in.",
  ]);
});

Deno.test("Moodle's worksheet gives lateness, and Canvas's gradebook gives whole names", () => {
  const rows = read({
    ...solvedIn("Ana_123_assignsubmission_file/"),
    ...solvedIn("doejane_201_456_"),
    "Grades.csv":
      'Identifier,"Full name",Status\n"Participant 123",Ana,"Submitted for grading - 2 hours late"\n"Participant 9",Bo,"No submission"\n',
    "book.csv": 'Student,ID,Lab\n    Points Possible,,10\n"Doe, Jane",201,\n',
  });
  assert.deepEqual(rows.map(({ who }) => who), [["Ana", "123", true], ["Bo", "9", undefined], [
    "Doe, Jane",
    "201",
    false,
  ]]);
});

Deno.test("renamed and moved files are matched by what they declare, and still include each other", () => {
  const renamed = (text: string) => text.replace(/"WallButton\.(generated\.)?h"/, '"Mine.$1h"');
  const layouts: Files[] = [
    { "wallbutton-1.cpp": source, "wallbutton-1.h": header },
    { "WallButton (1).cpp": utf16(source), "WallButton (1).h": header, ...under("", button.files) },
    { "Public/Mine.h": renamed(header), "Private/answer.cpp.txt": renamed(source) },
    { "Mine-2.h": renamed(header), "Mine-2.cpp": renamed(source) },
    { ...solvedIn(""), ...solvedIn("copy/") },
    { ...solvedIn(""), ...under("rpc-validation/", button.files) },
    {
      ...solvedIn(""),
      ...Object.fromEntries(
        [
          "WallButton.cpp~",
          ".git/WallButton.cpp",
          "__MACOSX/WallButton.cpp",
          "Intermediate/WallButton.cpp",
          ".history/WallButton.cpp",
        ].map((name) => [name, spoilt]),
      ),
    },
  ];
  for (const files of layouts) {
    const { answers, warnings } = readOne(files);
    assert.deepEqual([answers[0], warnings], ["solution", ""], Object.keys(files).join());
  }
});

Deno.test("C++ that was not used is reported, and so is a file that is missing", () => {
  const others = ["WallButton.cpp.bak", "old/WallButton.cpp", "build/WallButton.cpp", "Survivor.txt.cpp"];
  const { answers, warnings } = readOne({
    ...solvedIn(""),
    ...Object.fromEntries(
      others.map((name) => [name, name.startsWith("Wall") || name.includes("/") ? spoilt : "int A;"]),
    ),
    ...solvedIn("more/", "dormancy"),
  });
  assert.equal(answers[0], "solution");
  for (const name of others) assert.ok(warnings.includes(`${name} was not used.`), name);
  assert.match(warnings, /more\/Wall\.cpp was not used\. It is for dormancy, which is not being graded/);
  assert.match(answers[1], /^not attempted: .*Not used: .*Survivor\.txt\.cpp/);
  assert.match(readOne({ "WallButton.cpp": source }).warnings, /WallButton\.h was not handed in/);
});

Deno.test("two different answers are refused, unless Canvas says which is later", () => {
  const exported = writeWorkExport(new Map([[button.id, { files: { "WallButton.cpp": spoilt } }]]));
  const halves = {
    ...under("a/", [button.solution[0], button.files[1]]),
    ...under("b/", [button.files[0], button.solution[1]]),
  };
  for (
    const files of [{ ...solvedIn(""), "WallButton (1).cpp": spoilt }, { ...solvedIn(""), "w.json": exported }, halves]
  ) {
    assert.match(readOne(files).answers[0], /^unreadable: .* and .* hold different answers/);
  }
  const [again] = read({
    "jo_20_99_WallButton.cpp": spoilt,
    "jo_20_100_WallButton-1.cpp": source,
    "jo_20_98_WallButton.h": header,
  });
  assert.equal(again.answers[0], "solution");
  assert.match(again.warnings, /^WallButton\.cpp was not used/);
});

Deno.test("lessons that declare the same class are told apart in one folder", () => {
  const ids = ["rep-notify", "conditions", "component-conditions"];
  const files = ids.flatMap((id, index) =>
    lessonOf(id).solution.map(({ name, text }) => ({ name: name.replace(".", `-${index}.`), text }))
  );
  assert.deepEqual(readOne(under("", files), ids).answers, ["solution", "solution", "solution"]);
});

Deno.test("a file that fits two lessons alike is refused for both, unless its folder says which", () => {
  const twins = [button, { ...button, id: "twin" }];
  const answers = (files: Files) => {
    using folder = scratch(files);
    const [submission] = submissionsIn(entryAt(folder.path), { lessons: twins, roster: [] }).submissions;
    return readWork(submission, twins, new Placer(twins, [button.id, "twin"])).answers;
  };
  for (const answer of answers(solvedIn("kim/"))) {
    assert.match(JSON.stringify(answer), /could be for rpc-validation or twin/);
  }
  assert.deepEqual(answers(solvedIn("kim/Twin (1)/src/")).map(({ kind }) => kind), ["not attempted", "code"]);
});

Deno.test("a whole handout with one lesson changed is an answer to that lesson alone", () => {
  const signed = course.lessons.flatMap(({ id, files }) =>
    files.map(({ name, text }) => ({ name: `${id}/${name}`, text: `// Kim\n${text}` }))
  );
  const { answers, warnings } = readOne({
    ...under("handout/", signed),
    ...solvedIn("handout/conditions/", "conditions"),
  }, [...course.ids]);
  assert.deepEqual(course.ids.filter((_, index) => !answers[index].startsWith("not attempted")), ["conditions"]);
  assert.deepEqual([answers[course.ids.indexOf("conditions")], warnings], ["solution", ""]);
});

Deno.test("each lesson's solution is found among all lessons with no folder, file name or comment to go by", () => {
  const placer = new Placer(course.lessons, course.ids);
  for (const { id, files, solution } of course.lessons) {
    const sources = solution.map(({ name, text }, index) => ({
      name: name.replace(/^[^.]+/, `file${index}`),
      path: "",
      text: text.replace(/\/\/.*/g, ""),
    }));
    for (const [index, { slots }] of placer.place(sources).entries()) {
      if (files[index].text === solution[index].text) continue;
      assert.deepEqual(slots.map((slot) => `${slot.lesson.id}/${slot.name}`), [`${id}/${files[index].name}`]);
    }
  }
});
