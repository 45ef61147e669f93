import type { z } from "zod";
import { didYouMean, type Location, type SourceFile } from "../cpp/mod.ts";
import type { Check, Exercise, Lesson } from "./lesson.ts";
import { fillFigures } from "./lesson_figures.ts";
import { checksSchema, frontMatterSchema, slug } from "./lesson_schema.ts";
import { parseLessonText } from "./lesson_text.ts";
import { buildScenario, parseScenario } from "./scenario_schema.ts";
import { buildSteps } from "./step_schema.ts";
import { inputError, YamlFile } from "./yaml_file.ts";

/** A lesson's files, by their paths within its folder, with `/` between the parts. */
export type LessonFolder = ReadonlyMap<string, string>;

/** An answer that proves the checks. */
export interface Answer {
  readonly name: string;
  readonly files: readonly SourceFile[];
  /** The first check that a wrong answer must fail. */
  readonly fails?: string;
  /** A part of that check's message. */
  readonly because?: string;
}

export interface ParsedLesson {
  readonly lesson: Lesson;
  readonly answers: readonly Answer[];
}

const CPP_FILE = /^[^/]+\.(h|hpp|cpp)$/i;
const TOP: Location = { file: "lesson.md", line: 1, column: 1 };

function readFile(folder: LessonFolder, name: string, at: Location): SourceFile {
  const text = folder.get(name) ?? folder.get(name.replace(/\.yaml$/, ".yml"));
  if (text === undefined) {
    throw inputError(`The lesson has no file named ${name}.${didYouMean(name, folder.keys())}`, at);
  }
  return { name, text };
}

/** The C++ directly under `prefix`, each header before its source. */
function sourcesIn(folder: LessonFolder, prefix: string): SourceFile[] {
  const sortKey = (name: string): string => name.replace(/\.(h|hpp)$/i, ".0");
  return [...folder].filter(([path]) => path.startsWith(prefix) && CPP_FILE.test(path.slice(prefix.length)))
    .map(([path, text]) => ({ name: path.slice(prefix.length), text }))
    .sort((first, second) => sortKey(first.name) < sortKey(second.name) ? -1 : 1);
}

/** A folder of answers holds only the files that differ from `base`. */
function overlay(folder: LessonFolder, prefix: string, base: readonly SourceFile[]): SourceFile[] {
  const changed = sourcesIn(folder, prefix);
  if (changed.length === 0) throw inputError(`The lesson needs C++ files in ${prefix}.`, TOP);
  const stray = changed.find(({ name }) => !base.some((file) => file.name === name));
  if (stray) throw inputError("The starting code has no file of this name.", { ...TOP, file: prefix + stray.name });
  return base.map((file) => changed.find(({ name }) => name === file.name) ?? file);
}

function buildExercise(folder: LessonFolder, file: YamlFile, front: z.output<typeof frontMatterSchema>): Exercise {
  if ((front.struct === undefined) === (front.scenario === undefined)) {
    throw inputError("A lesson needs either 'struct' or 'scenario'.", file.locate([]));
  }
  if (front.struct !== undefined) return { kind: "serializer", struct: front.struct, examples: front.examples };
  const scenario = parseScenario(
    readFile(folder, front.scenario!, file.locate(["scenario"])),
    (name, at) => readFile(folder, name, at),
  );
  const actions = front.actions.map(({ label, steps }, index) => ({
    label,
    steps: buildSteps(file, ["actions", index, "steps"], steps),
  }));
  return { kind: "network", scenario, panes: front.panes, actions, caption: front.caption };
}

function buildChecks(
  folder: LessonFolder,
  file: YamlFile,
  data: z.output<typeof checksSchema>,
  exercise: Exercise,
  stageCount: number,
): Check[][] {
  const stages: Check[][] = Array.from({ length: stageCount }, () => []);
  for (const [index, { id, title, stage, cases, scenario, seeds }] of data.checks.entries()) {
    const at = file.locate(["checks", index]);
    if (stage > stageCount) throw inputError(`lesson.md has no stage ${stage}.`, at);
    if (stages.flat().some((earlier) => earlier.id === id)) {
      throw inputError(`There is already a check with the id '${id}'.`, at);
    }
    if (!cases === !scenario) throw inputError("A check needs either 'cases' or 'scenario'.", at);
    if (cases && seeds) throw inputError("'seeds' go with a 'scenario'.", at);
    if (cases && exercise.kind !== "serializer") throw inputError("'cases' need a lesson that has a 'struct'.", at);
    const base = exercise.kind === "network" ? exercise.scenario : undefined;
    stages[stage - 1].push(
      cases ? { id, title, kind: "serializer", cases } : {
        id,
        title,
        kind: "scenario",
        seeds,
        scenario: buildScenario(
          file,
          ["checks", index, "scenario"],
          scenario!,
          (name, place) => readFile(folder, name, place),
          base,
        ),
      },
    );
  }
  const empty = stages.findIndex((checks) => checks.length === 0);
  if (empty >= 0) throw inputError(`Stage ${empty + 1} has no checks.`, file.locate(["checks"]));
  return stages;
}

function findOpening(files: readonly SourceFile[], wanted: string | undefined, at: Location): Lesson["opensAt"] {
  for (const { name, text } of files) {
    const index = text.split("\n").findIndex((line) => line.includes(wanted ?? "::NetSerialize("));
    if (index >= 0) return { file: name, line: index + 1 };
  }
  if (wanted !== undefined) throw inputError(`No line of the starting code contains "${wanted}".`, at);
  const inline = files.some(({ text }) => text.includes(" NetSerialize("));
  return inline ? findOpening(files, " NetSerialize(", at) : { file: files.at(-1)!.name, line: 1 };
}

function readAnswers(
  folder: LessonFolder,
  file: YamlFile,
  wrong: z.output<typeof checksSchema>["wrong"],
  lesson: Lesson,
): Answer[] {
  const folders = new Set(
    [...folder.keys()].flatMap((path) => /^(wrong|also-right)\/[^/]+(?=\/)/.exec(path)?.[0] ?? []),
  );
  return [...new Set([...folders, ...Object.keys(wrong).map((name) => `wrong/${name}`)])].sort().map((name) => {
    const key = name.startsWith("wrong/") ? name.slice("wrong/".length) : undefined;
    const { fails, because } = (key === undefined ? undefined : wrong[key]) ?? {};
    if (key !== undefined && !lesson.stages.some(({ checks }) => checks.some(({ id }) => id === fails))) {
      throw inputError(`Under 'wrong', give the id of the check that ${name} must fail.`, file.locate(["wrong", key]));
    }
    return { name, fails, because, files: overlay(folder, `${name}/`, lesson.solution) };
  });
}

/** Throws an `InputError`, whose files are relative to the folder. */
export function parseLesson(id: string, folder: LessonFolder): ParsedLesson {
  if (!slug.safeParse(id).success) {
    throw inputError("A lesson's folder name is its id: lower-case letters and digits, joined by hyphens.", TOP);
  }
  const source = readFile(folder, "lesson.md", TOP);
  const { frontMatter, stages, ...text } = parseLessonText(source);
  const frontFile = new YamlFile(frontMatter);
  const front = frontFile.parse(frontMatterSchema);
  const exercise = buildExercise(folder, frontFile, front);
  const checksFile = new YamlFile(readFile(folder, "checks.yaml", TOP));
  const checksData = checksFile.parse(checksSchema);
  const checks = buildChecks(folder, checksFile, checksData, exercise, stages.length);
  const files = sourcesIn(folder, "");
  if (files.length === 0) throw inputError("The lesson needs starting code: .h or .cpp files beside lesson.md.", TOP);

  const lesson: Lesson = {
    ...text,
    id,
    title: front.title,
    summary: front.summary,
    chapter: front.chapter,
    order: front.order,
    docsUrl: front.docs,
    symptoms: front.symptoms,
    logLines: front.logLines,
    stages: stages.map((stage, index) => ({ ...stage, checks: checks[index] })),
    files,
    solution: overlay(folder, "solution/", files),
    opensAt: findOpening(files, front.opensAt, frontFile.locate(["opensAt"])),
    exercise,
  };
  const answers = readAnswers(folder, checksFile, checksData.wrong, lesson);
  return { lesson: fillFigures(source, lesson, answers), answers };
}
