import type { z } from "zod";
import { type Diagnostic, didYouMean, type Location, type SourceFile } from "../cpp/mod.ts";
import { inputError } from "./input_error.ts";
import { type Check, DEFAULT_LANGUAGE, type Exercise, type Lesson } from "./lesson.ts";
import { type Figure, findFigures } from "./lesson_figures.ts";
import { type LessonFolder, overlay, readFile, sourcesIn, topOf } from "./lesson_files.ts";
import { checksSchema, frontMatterSchema, languageTag, slug } from "./lesson_schema.ts";
import { parseLessonText } from "./lesson_text.ts";
import { translateLesson } from "./lesson_translation.ts";
import { Mistakes } from "./mistakes.ts";
import { buildScenario, LESSON_DEFAULTS, parseScenario } from "./scenario_schema.ts";
import { buildSteps } from "./step_schema.ts";
import { YamlFile } from "./yaml_file.ts";

/** An answer that proves the checks. */
export interface Answer {
  readonly name: string;
  readonly files: readonly SourceFile[];
  /** The first check that a wrong answer must fail. */
  readonly fails?: string;
  /** A part of that check's message. */
  readonly because?: string;
  /** Where to look if it does not do as it should. */
  readonly at: Location;
}

/** The lesson in one language. */
export interface Edition {
  /** Its figures are still to be filled in. */
  readonly lesson: Lesson;
  readonly source: SourceFile;
  readonly figures: readonly Figure[];
}

export interface ParsedLesson {
  readonly lesson: Lesson;
  /** `lesson.md`, and then each translation. */
  readonly editions: readonly Edition[];
  readonly start: Answer;
  readonly solution: Answer;
  /** Those in `wrong/` and `also-right/`. */
  readonly answers: readonly Answer[];
  /** Where each check stands, by its id. */
  readonly checkPlaces: ReadonlyMap<string, Location>;
  /** About translations, which do not keep the lesson itself from running. */
  readonly problems: readonly Diagnostic[];
}

type FrontMatter = z.output<typeof frontMatterSchema>;
type ChecksData = z.output<typeof checksSchema>;

const TOP = topOf("lesson.md");

function buildExercise(folder: LessonFolder, file: YamlFile, front: FrontMatter): Exercise {
  if ((front.struct === undefined) === (front.scenario === undefined)) {
    throw inputError("A lesson needs either 'struct' or 'scenario'.", file.locate([]));
  }
  if (front.struct !== undefined) return { kind: "serializer", struct: front.struct, examples: front.examples };
  const scenario = parseScenario(
    readFile(folder, front.scenario!, file.locate(["scenario"])),
    (name, at) => readFile(folder, name, at),
    LESSON_DEFAULTS,
  );
  const actions = front.actions.map(({ label, steps }, index) => ({
    label,
    steps: buildSteps(file, ["actions", index, "steps"], steps),
  }));
  return { kind: "network", scenario, panes: front.panes, actions, caption: front.caption };
}

function buildCheck(folder: LessonFolder, file: YamlFile, data: ChecksData, index: number, exercise: Exercise): Check {
  const { id, title, cases, scenario, seeds } = data.checks[index];
  const at = file.locate(["checks", index]);
  if (data.checks.findIndex((other) => other.id === id) < index) {
    throw inputError(`There is already a check with the id '${id}'.`, at);
  }
  if (!cases === !scenario) throw inputError("A check needs either 'cases' or 'scenario'.", at);
  if (cases && seeds) throw inputError("'seeds' go with a 'scenario'.", at);
  if (cases && exercise.kind !== "serializer") throw inputError("'cases' need a lesson that has a 'struct'.", at);
  if (cases) return { id, title, kind: "serializer", cases };
  const base = exercise.kind === "network" ? exercise.scenario : LESSON_DEFAULTS;
  const read = (name: string, place: Location): SourceFile => readFile(folder, name, place);
  const built = buildScenario(file, ["checks", index, "scenario"], scenario!, read, base);
  return { id, title, kind: "scenario", seeds, scenario: built };
}

function buildStages(
  folder: LessonFolder,
  file: YamlFile,
  data: ChecksData,
  exercise: Exercise,
  stageCount: number,
): Check[][] {
  const mistakes = new Mistakes();
  const stages: Check[][] = Array.from({ length: stageCount }, () => []);
  for (const [index, { stage }] of data.checks.entries()) {
    const check = mistakes.attempt(() => buildCheck(folder, file, data, index, exercise));
    if (stage > stageCount) mistakes.add(`lesson.md has no stage ${stage}.`, file.locate(["checks", index, "stage"]));
    else if (check) stages[stage - 1].push(check);
  }
  if (mistakes.found.length > 0) throw mistakes.toError();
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

function answerNames(folder: LessonFolder, data: ChecksData | undefined): string[] {
  const folders = [...folder.keys()].flatMap((path) => {
    const [, kind, name] = /^(wrong|also-right)\/([^/]+)\//i.exec(path) ?? [];
    return kind ? [`${kind.toLowerCase()}/${name}`] : [];
  });
  return [...new Set([...folders, ...Object.keys(data?.wrong ?? {}).map((name) => `wrong/${name}`)])].sort();
}

function readAnswer(folder: LessonFolder, name: string, file: YamlFile, data: ChecksData, base: SourceFile[]): Answer {
  if (!name.startsWith("wrong/")) {
    const files = overlay(folder, `${name}/`, base, TOP);
    return { name, files, at: topOf(`${name}/${sourcesIn(folder, `${name}/`).at(-1)!.name}`) };
  }
  const key = name.slice("wrong/".length);
  const { fails = "", because = "" } = data.wrong[key] ?? {};
  const [at, ids] = [file.locate(["wrong", key]), data.checks.map(({ id }) => id)];
  if (!ids.includes(fails)) {
    throw inputError(`Under 'wrong', give the id of the check that ${name} must fail.${didYouMean(fails, ids)}`, at);
  }
  return { name, fails, because, at, files: overlay(folder, `${name}/`, base, at) };
}

function readEdition(source: SourceFile, lesson: Lesson, answers: readonly string[], mistakes: Mistakes): Edition {
  const { frontMatter } = parseLessonText(source);
  const proseLine = frontMatter.start!.line + frontMatter.text.split("\n").length + 1;
  const checks = lesson.stages.flatMap((stage) => stage.checks);
  return {
    lesson,
    source,
    figures: findFigures(source, proseLine, checks, ["start", "solution", ...answers], mistakes),
  };
}

function readTranslations(
  folder: LessonFolder,
  original: Edition,
  front: YamlFile,
  answers: readonly string[],
): { editions: Edition[]; problems: Diagnostic[] } {
  const [editions, mistakes]: [Edition[], Mistakes] = [[], new Mistakes()];
  for (const [name, text] of folder) {
    const language = /^lesson\.([^./]+)\.md$/i.exec(name)?.[1];
    if (language === undefined) continue;
    if (language === DEFAULT_LANGUAGE || !languageTag.safeParse(language).success) {
      const rule = "A translation is named after a language other than English, as in lesson.ko.md or lesson.pt-BR.md.";
      mistakes.add(rule, topOf(name));
      continue;
    }
    const translation = mistakes.attempt(() => translateLesson({ name, text }, language, original.lesson, front));
    if (!translation) continue;
    mistakes.found.push(...translation.warnings);
    const edition = readEdition({ name, text }, translation.lesson, answers, mistakes);
    // The sections that it leaves in English keep their figures.
    editions.push({ ...edition, figures: [...edition.figures, ...original.figures] });
  }
  return { editions, problems: mistakes.found };
}

/** Runs no code. Throws an `InputError` with every mistake that it finds, in files relative to the folder. */
export function parseLesson(id: string, folder: LessonFolder): ParsedLesson {
  const mistakes = new Mistakes();
  if (!slug.safeParse(id).success) {
    mistakes.add("A lesson's folder name is its id: lower-case letters and digits, joined by hyphens.", TOP);
  }
  const source = mistakes.attempt(() => readFile(folder, "lesson.md", TOP));
  const text = source && mistakes.attempt(() => parseLessonText(source));
  const frontFile = text && mistakes.attempt(() => new YamlFile(text.frontMatter));
  const front = frontFile && mistakes.attempt(() => frontFile.parse(frontMatterSchema));
  const exercise = front && mistakes.attempt(() => buildExercise(folder, frontFile, front));
  const checksFile = mistakes.attempt(() => new YamlFile(readFile(folder, "checks.yaml", TOP)));
  const data = checksFile && mistakes.attempt(() => checksFile.parse(checksSchema));
  const checks = exercise && data &&
    mistakes.attempt(() => buildStages(folder, checksFile, data, exercise, text.stages.length));

  const files = sourcesIn(folder, "");
  if (files.length === 0) {
    mistakes.add("The lesson needs starting code: .h or .cpp files beside lesson.md.", TOP);
    throw mistakes.toError();
  }
  const opensAt = front && mistakes.attempt(() => findOpening(files, front.opensAt, frontFile.locate(["opensAt"])));
  const solution = mistakes.attempt(() => overlay(folder, "solution/", files, TOP));
  const names = answerNames(folder, data);
  const answers = data &&
    names.flatMap((name) =>
      mistakes.attempt(() => readAnswer(folder, name, checksFile, data, solution ?? files)) ?? []
    );
  if (!checks || !opensAt || !solution || !answers) throw mistakes.toError();

  const lesson: Lesson = {
    id,
    language: DEFAULT_LANGUAGE,
    title: front.title,
    summary: front.summary,
    chapter: front.chapter,
    order: front.order,
    docsUrl: front.docs,
    symptoms: front.symptoms,
    logLines: front.logLines,
    prose: text.prose,
    prediction: text.prediction,
    stages: text.stages.map((stage, index) => ({ ...stage, checks: checks[index] })),
    takeaway: text.takeaway,
    simplified: text.simplified,
    files,
    solution,
    opensAt,
    exercise,
  };
  const original = readEdition(source, lesson, names, mistakes);
  if (mistakes.found.length > 0) throw mistakes.toError();
  const { editions, problems } = readTranslations(folder, original, frontFile, names);
  return {
    lesson,
    editions: [original, ...editions],
    start: { name: "start", files, at: { ...opensAt, column: 1 } },
    solution: {
      name: "solution",
      files: solution,
      at: topOf(`solution/${sourcesIn(folder, "solution/").at(-1)!.name}`),
    },
    answers,
    checkPlaces: new Map(data.checks.map((check, index) => [check.id, checksFile.locate(["checks", index])])),
    problems,
  };
}
