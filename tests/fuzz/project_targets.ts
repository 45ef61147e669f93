/** Targets that read other people's folders: the audit, and what `grade` is handed. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { auditProject } from "../../core/audit/mod.ts";
import { writeWorkExport } from "../../core/course/format/work_export.ts";
import { InputError } from "../../core/input/mod.ts";
import { detailsOf, formatMap } from "../../tools/audit/report.ts";
import { toSarif } from "../../tools/audit/sarif.ts";
import { entryAt } from "../../tools/grading/entries.ts";
import { Placer } from "../../tools/grading/placing.ts";
import { submissionsIn } from "../../tools/grading/submissions.ts";
import { readWork } from "../../tools/grading/work.ts";
import type { Random } from "../differential/random.ts";
import { allSpecimens, smallLessons } from "./corpus.ts";
import { mutateBytes, mutateData, mutateText } from "./mutations.ts";
import { ranWell, type Trial } from "./trial.ts";

/** Code is refused if the audit says that it could not read some of it. */
export function auditTarget() {
  const specimens = allSpecimens().filter(({ file }) => file.name !== "Test.cpp");
  return (random: Random): Trial => {
    const { file, others } = random.pick(specimens);
    const text = mutateText(random, file.text, random.pick(specimens).file.text);
    const accepts = () => {
      const { classes, diagnostics } = auditProject([...others, { ...file, text }]);
      formatMap(classes);
      diagnostics.forEach(detailsOf);
      toSarif(diagnostics, () => false, (path) => path);
      return ranWell({ diagnostics }) && !diagnostics.some(({ code }) => code === "not-audited");
    };
    return { shown: text, accepts };
  };
}

const ROSTERS = [
  'roster_identifier,github_username,student_repository_name,submission_timestamp\n"Kim, M",kim,lab-kim,2026-03-01 10:00:00 UTC\n',
  "Identifier;Full name;Status\nParticipant 123;Ana María;Submitted for grading - 2 days late\n",
  'Student,ID\n"    Points Possible",\n"Doe, Jane",201\n',
];

/** A class's download, with damage to one of its names, files or archives. */
export function gradingTarget() {
  const lessons = smallLessons().slice(0, 12);
  const placer = new Placer(lessons, lessons.map(({ id }) => id));
  const folder = Deno.makeTempDirSync();
  addEventListener("unload", () => Deno.removeSync(folder, { recursive: true }));
  const encode = (text: string) => new TextEncoder().encode(text);
  const zip = (files: [string, Uint8Array][]) => zipSync(Object.fromEntries(files), { mtime: "2026-01-01" });
  return (random: Random): Trial => {
    const { id, solution } = random.pick(lessons);
    const maybe = <Value>(value: Value, damage: (value: Value) => Value) => random.below(8) ? value : damage(value);
    const text = (sound: string) => maybe(sound, () => mutateText(random, sound, random.pick(ROSTERS)));
    const bytes = (sound: Uint8Array) => maybe(sound, () => mutateBytes(random, sound));
    const code = (prefix: string) =>
      solution.map((file): [string, Uint8Array] => [text(prefix + file.name), bytes(encode(text(file.text)))]);
    const drafts = new Map([[id, { files: Object.fromEntries(solution.map((file) => [file.name, file.text])) }]]);
    const exported = JSON.parse(writeWorkExport(drafts, {}, "김민수"));
    const json = JSON.stringify(random.below(2) ? exported : mutateData(random, exported, [exported]));
    const files = random.several(1, 3, () =>
      random.oneOf<[string, Uint8Array][]>(
        () => code("Ana María_123_assignsubmission_file/"),
        () => code("doejane_LATE_201_4567_"),
        () => code(`lab-kim/${id}/`),
        () => [[text("doejane_201_4568_work.zip"), bytes(zip(code("")))]],
        () => [[text("kim/replab-work.json"), bytes(encode(text(json)))]],
        () => [[text("roster.csv"), bytes(encode(text(random.pick(ROSTERS))))]],
      )).flat();
    const download = bytes(zip(files));
    const accepts = () => {
      const path = join(folder, "class.zip");
      writeFileSync(path, download);
      try {
        const { submissions, warnings } = submissionsIn(entryAt(path), { lessons, roster: [], dueAt: 0 });
        const notes = submissions.flatMap((submission) => readWork(submission, lessons, placer).notes);
        return ranWell({ diagnostics: [...warnings, ...notes] }) && notes.length === 0;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        return ranWell(error);
      }
    };
    return { shown: files.map(([name]) => name).join("\n"), accepts };
  };
}
