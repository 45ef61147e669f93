/**
 * Builds a lesson, its answers and its translations from the text of its folder's files. It runs no C++ and reads no
 * disk, and it reports all the mistakes that it can find at once.
 */
import type { z } from "zod";
import {
  type Authored,
  type Diagnostic,
  didYouMean,
  type Location,
  readAuthored,
  type SourceFile,
} from "../../cpp/mod.ts";
import { inputError, Mistakes } from "../../input/mod.ts";
import { YamlFile } from "../../input/yaml_file.ts";
import { buildScenario, LESSON_DEFAULTS, parseScenario } from "../../scenario/scenario_schema.ts";
import { buildSteps } from "../../scenario/step_schema.ts";
import { moduleSet, modulesNamedIn } from "../../unreal/modules/mod.ts";
import { answerNames, type LessonAnswer, readAnswer } from "./lesson_answers.ts";
import { type Edition, readEdition, readTranslations } from "./lesson_editions.ts";
import {
  changesIn,
  hasHiddenChecks,
  HIDDEN_FOLDER,
  type LessonFolder,
  readFile,
  sourcesIn,
  topOf,
  withChanges,
} from "./lesson_files.ts";
import { changesLostInSolution, isInherited, isLeftOut, type LessonLayers } from "./lesson_layers.ts";
import { checksSchema, frontMatterSchema, slug } from "./lesson_schema.ts";
import { parseLessonText } from "./lesson_text.ts";
import { type Check, DEFAULT_LANGUAGE, type Exercise, type Lesson } from "./lesson.ts";

/** What a lesson or a course says that the lesson is worth. */
export interface LessonPoints {
  readonly total?: number;
  /** By the check's id. */
  readonly checks: Readonly<Record<string, number>>;
}

export interface ParsedLesson {
  readonly lesson: Lesson;
  /** `lesson.md`, and then each translation. */
  readonly editions: readonly Edition[];
  readonly start: LessonAnswer;
  readonly solution: LessonAnswer;
  /** Those in `wrong/` and `also-right/`. */
  readonly answers: readonly LessonAnswer[];
  /** Those of `hidden/checks.yaml`. They are kept out of `lesson`, which is published. */
  readonly hiddenChecks: readonly Check[];
  readonly points: LessonPoints;
  /** Where each check stands, by its id. */
  readonly checkPlaces: ReadonlyMap<string, Location>;
  /** The names of the answers, `solution` among them, that a changed built-in lesson inherits. */
  readonly inherited: readonly string[];
  /** Warnings, and mistakes in translations. They do not keep the lesson itself from running. */
  readonly problems: readonly Diagnostic[];
}

type FrontMatter = z.output<typeof frontMatterSchema>;
type ChecksData = z.output<typeof checksSchema>;

interface ChecksFile {
  readonly file: YamlFile;
  readonly data: ChecksData;
}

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
  const panes = scenario.play && !front.panes.includes("play") ? ["play" as const, ...front.panes] : front.panes;
  return { kind: "network", scenario, panes, actions, caption: front.caption };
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
  if (cases) {
    const placed = cases.map((entry, position) =>
      entry.expect === undefined
        ? entry
        : { ...entry, expectAt: file.code(["checks", index, "cases", position, "expect"], entry.expect).at }
    );
    return { id, title, kind: "serializer", cases: placed };
  }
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
    else if (check) stages[stage - 1].push({ ...check, mustBuild: data.mustBuild });
  }
  if (mistakes.found.length > 0) throw mistakes.toError();
  const empty = stages.findIndex((checks) => checks.length === 0);
  if (empty >= 0) throw inputError(`Stage ${empty + 1} has no checks.`, file.locate(["checks"]));
  return stages;
}

function readHiddenFile(folder: LessonFolder): ChecksFile {
  const file = new YamlFile(readFile(folder, `${HIDDEN_FOLDER}checks.yaml`, TOP));
  return { file, data: file.parse(checksSchema) };
}

function buildHiddenChecks(
  folder: LessonFolder,
  { file, data }: ChecksFile,
  shown: ChecksData,
  exercise: Exercise,
): Check[] {
  const mistakes = new Mistakes();
  const checks = data.checks.flatMap(({ id }, index) => {
    if (shown.checks.some((other) => other.id === id)) {
      mistakes.add(`There is already a check with the id '${id}'.`, file.locate(["checks", index]));
    }
    return mistakes.attempt(() => buildCheck(folder, file, data, index, exercise)) ?? [];
  });
  if (mistakes.found.length > 0) throw mistakes.toError();
  return checks.map((check) => ({ ...check, mustBuild: data.mustBuild ?? shown.mustBuild }));
}

/** The first line that contains `wanted`. By default that is the serializer, or else the top of the last file. */
function findOpening(files: readonly SourceFile[], wanted: string | undefined, at: Location): Lesson["opensAt"] {
  for (const { name, text } of files) {
    const index = text.split("\n").findIndex((line) => line.includes(wanted ?? "::NetSerialize("));
    if (index >= 0) return { file: name, line: index + 1 };
  }
  if (wanted !== undefined) throw inputError(`No line of the starting code contains "${wanted}".`, at);
  const inline = files.some(({ text }) => text.includes(" NetSerialize("));
  return inline ? findOpening(files, " NetSerialize(", at) : { file: files.at(-1)!.name, line: 1 };
}

function readSolution(folder: LessonFolder, start: readonly SourceFile[]): SourceFile[] {
  const changed = changesIn(folder, "solution/", start);
  if (changed.length === 0) throw inputError("The lesson needs C++ files in solution/.", TOP);
  return withChanges(start, changed);
}

/** An answer, and for a wrong one what `checks.yaml` says that it must fail. */
function buildAnswer(
  layers: LessonLayers,
  name: string,
  file: YamlFile,
  data: ChecksData,
  solution: readonly SourceFile[],
): LessonAnswer {
  if (name.startsWith("also-right/")) return readAnswer(layers, name, solution);
  const key = name.slice(name.indexOf("wrong/") + "wrong/".length);
  const { fails = "", because = "" } = data.wrong[key] ?? {};
  const at = file.locate(["wrong", key]);
  const ids = data.checks.map(({ id }) => id);
  if (!ids.includes(fails)) {
    throw inputError(`Under 'wrong', give the id of the check that ${name} must fail.${didYouMean(fails, ids)}`, at);
  }
  return { ...readAnswer(layers, name, solution, at), fails, because };
}

/** What the author declared, in `versions` of the code and in the other right answers. */
function authoredIn(exercise: Exercise, versions: readonly SourceFile[][], answers: readonly LessonAnswer[]): Authored {
  const all = [...versions, ...answers.filter(({ fails }) => fails === undefined).map(({ files }) => files)];
  const others = exercise.kind === "network" ? exercise.scenario.files : [];
  const texts = [...all.flat(), ...others].map(({ text }) => text);
  const { prelude } = moduleSet(modulesNamedIn(texts, exercise.kind === "network" ? ["Engine"] : []));
  return readAuthored(all, others, prelude);
}

/** The built-in checks that a course's own `checks.yaml` replaces, so that the built-in text keeps its figures. */
function replacedChecks({ builtIn, own, folder }: LessonLayers, exercise: Exercise): Check[] {
  if (!own.has("checks.yaml") || !builtIn.has("checks.yaml")) return [];
  const file = new YamlFile(readFile(builtIn, "checks.yaml", TOP));
  const data = file.parse(checksSchema);
  return data.checks.flatMap((_, index) =>
    new Mistakes().attempt(() => buildCheck(folder, file, data, index, exercise)) ?? []
  );
}

/**
 * Runs no code. Throws an `InputError` with every mistake that it finds, in files relative to the folder. `builtIn` is
 * the built-in lesson that the files of `own` add to or replace, if there is one.
 */
export function parseLesson(id: string, own: LessonFolder, builtIn: LessonFolder = new Map()): ParsedLesson {
  const folder = new Map([...builtIn, ...own]);
  const layers = { builtIn, own, folder };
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
  const hidden = hasHiddenChecks(folder.keys()) ? mistakes.attempt(() => readHiddenFile(folder)) : undefined;
  const hiddenChecks = hidden && exercise && data &&
    mistakes.attempt(() => buildHiddenChecks(folder, hidden, data, exercise));

  const files = sourcesIn(folder, "");
  if (files.length === 0) {
    mistakes.add("The lesson needs starting code: .h or .cpp files beside lesson.md.", TOP);
    throw mistakes.toError();
  }
  const opensAt = front && mistakes.attempt(() => findOpening(files, front.opensAt, frontFile.locate(["opensAt"])));
  const solution = mistakes.attempt(() => readSolution(folder, files));
  const isHidden = (name: string): boolean => name.startsWith(HIDDEN_FOLDER);
  const listed = [
    ...Object.keys(data?.wrong ?? {}).map((name) => `wrong/${name}`),
    ...Object.keys(hidden?.data.wrong ?? {}).map((name) => `${HIDDEN_FOLDER}wrong/${name}`),
  ];
  const leftOut = answerNames(folder, listed).filter((name) => isLeftOut(layers, name, listed));
  const allNames = answerNames(folder, listed).filter((name) => !leftOut.includes(name));
  const answers = data && solution &&
    allNames.flatMap((name) => {
      const listing = isHidden(name) ? hidden : { file: checksFile, data };
      return (listing && mistakes.attempt(() => buildAnswer(layers, name, listing.file, listing.data, solution))) ?? [];
    });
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
    exercise: { ...exercise, authored: authoredIn(exercise, [files, solution], answers) },
  };
  // A figure may name an answer that could not be read. That answer's own mistake has been reported.
  const shown = allNames.filter((name) => !isHidden(name))
    .map((name) => answers.find((answer) => answer.name === name) ?? { name, files: [] });
  const measures = {
    answers: [{ name: "start", files }, { name: "solution", files: solution }, ...shown],
    spareAnswers: leftOut.filter((name) => !isHidden(name))
      .map((name) => readAnswer({ ...layers, own: new Map(), folder: builtIn }, name, solution)),
    spareChecks: replacedChecks(layers, exercise),
  };
  const original = readEdition(source, lesson, measures, mistakes);
  if (mistakes.found.length > 0) throw mistakes.toError();
  const { editions, problems } = readTranslations(layers, original, frontFile, measures);
  const entries = [{ file: checksFile, data }, ...hidden ? [hidden] : []].flatMap(({ file, data }) =>
    data.checks.map(({ id, points }, index) => ({ id, points, at: file.locate(["checks", index]) }))
  );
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
    hiddenChecks: hiddenChecks ?? [],
    points: { total: front.points, checks: Object.fromEntries(entries.map(({ id, points = 1 }) => [id, points])) },
    checkPlaces: new Map(entries.map(({ id, at }) => [id, at])),
    inherited: own.size === 0 ? [] : ["solution", ...allNames].filter((name) => isInherited(layers, name)),
    problems: [...changesLostInSolution(layers), ...problems],
  };
}
