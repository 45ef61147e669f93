/**
 * Applies a translation to a lesson. Whatever the translation leaves out stays in English, and it cannot change what
 * the checks test.
 */
import { z } from "zod";
import { type Diagnostic, diagnostic, didYouMean, type SourceFile } from "../../cpp/mod.ts";
import { inputError } from "../../input/mod.ts";
import { YamlFile } from "../../input/yaml_file.ts";
import { frontMatterSchema, translationSchema } from "./lesson_schema.ts";
import { type LessonText, parseLessonText, proseOf } from "./lesson_text.ts";
import type { Check, Exercise, Lesson } from "./lesson.ts";
import { changedParts, type Parts, partsOf, recordOf } from "./translation_record.ts";

type Translate = (english: string) => string;

/** A translation often starts as a copy of `lesson.md`, so it may repeat keys that only `lesson.md` can set. */
const COPIED_KEYS = Object.keys(frontMatterSchema.shape).filter((key) => !(key in translationSchema.shape));
const schemaWithCopies = translationSchema.extend(
  Object.fromEntries(COPIED_KEYS.map((key) => [key, z.unknown().optional()])) as Record<never, never>,
);

function translateCheck(check: Check, translate: Translate): Check {
  const withReason = <Part extends { readonly because?: string }>(part: Part): Part =>
    part.because === undefined ? part : { ...part, because: translate(part.because) };
  const title = translate(check.title);
  if (check.kind === "serializer") return { ...check, title, cases: check.cases.map(withReason) };
  return { ...check, title, scenario: { ...check.scenario, steps: check.scenario.steps.map(withReason) } };
}

function translateExercise(exercise: Exercise, caption: string | undefined, translate: Translate): Exercise {
  if (exercise.kind === "serializer") {
    return { ...exercise, examples: exercise.examples.map((entry) => ({ ...entry, name: translate(entry.name) })) };
  }
  const actions = exercise.actions.map((action) => ({ ...action, label: translate(action.label) }));
  const { play } = exercise.scenario;
  const keys = play?.keys?.map((key) => key.label ? { ...key, label: translate(key.label) } : key);
  const scenario = keys ? { ...exercise.scenario, play: { ...play, keys } } : exercise.scenario;
  return { ...exercise, scenario, actions, caption: caption ?? exercise.caption };
}

/** A translation must keep the lesson's stages and choices, because all languages share one saved progress. */
function requireSameShape(file: string, { stages, prediction }: LessonText, original: Lesson): void {
  const at = { file, line: 1, column: 1 };
  const hasNoStages = stages.length === 1 && stages[0].title === "" && stages[0].hints.length === 0;
  if (stages.length !== original.stages.length && !hasNoStages) {
    const counts = `It has ${stages.length}, and lesson.md has ${original.stages.length}`;
    throw inputError(`A translation needs the lesson's stages, under the English word 'Stage:'. ${counts}.`, at);
  }
  const marks = (choices: readonly { readonly isRight: boolean }[] = []): string =>
    choices.map(({ isRight }) => isRight ? "[x]" : "[ ]").join(" ") || "none";
  if (prediction && marks(prediction.choices) !== marks(original.prediction?.choices)) {
    throw inputError(
      `The prediction's choices must match those of lesson.md: ${marks(original.prediction?.choices)}.`,
      at,
    );
  }
}

/** Warns of a heading that may be a translated `Hint` or `Predict`, whose text would then show at once. */
function translatedHeadings(source: SourceFile, translated: Lesson, original: Lesson): Diagnostic[] {
  const headings = (lesson: Lesson): string[] => proseOf(lesson).flatMap((text) => text.match(/^#{2,4} .*/gm) ?? []);
  if (headings(original).length > 0) return [];
  const message =
    "lesson.md has no plain heading. If this is Predict, Hint, Takeaway or Simplified, keep it in English.";
  return [...new Set(headings(translated))].map((heading) => {
    const line = source.text.split("\n").indexOf(heading) + 1;
    return diagnostic("warning", "translation", message, { file: source.name, line: Math.max(line, 1), column: 1 });
  });
}

/** How a translation stands to today's English text. */
export interface TranslationStatus {
  /** The record that says that it is up to date. */
  readonly currentRecord: Parts;
  readonly hasRecord: boolean;
  /** The names of the parts, and the quoted phrases, that it leaves in English. */
  readonly leftInEnglish: readonly string[];
}

export interface Translation {
  readonly lesson: Lesson;
  readonly status: TranslationStatus;
  readonly warnings: readonly Diagnostic[];
}

/**
 * Lays `lesson.LANGUAGE.md` over the lesson. Throws an `InputError`. `isInherited` is for a built-in translation of a
 * lesson that a course has changed. The course cannot edit that file, so it is only told if the text is outdated.
 */
export function translateLesson(
  source: SourceFile,
  language: string,
  original: Lesson,
  originalFront: YamlFile,
  isInherited: boolean = false,
): Translation {
  const text = parseLessonText(source);
  const file = new YamlFile(text.frontMatter);
  const front = file.parse(schemaWithCopies);
  requireSameShape(source.name, text, original);

  const phrases = new Map(Object.entries(front.phrases));
  const asked = new Set<string>();
  const translate: Translate = (english) => {
    asked.add(english);
    return phrases.get(english) ?? english;
  };
  const lesson: Lesson = {
    ...original,
    language,
    translatedBy: front.translatedBy,
    title: front.title,
    summary: front.summary ?? original.summary,
    chapter: front.chapter ?? original.chapter,
    symptoms: front.symptoms ?? original.symptoms,
    prose: text.prose || original.prose,
    prediction: text.prediction ?? original.prediction,
    takeaway: text.takeaway || original.takeaway,
    simplified: text.simplified || original.simplified,
    exercise: translateExercise(original.exercise, front.caption, translate),
    stages: original.stages.map((stage, index) => ({
      title: text.stages[index]?.title || stage.title,
      prose: text.stages[index]?.prose || stage.prose,
      hints: [...text.stages[index]?.hints ?? [], ...stage.hints.slice(text.stages[index]?.hints.length ?? 0)],
      checks: stage.checks.map((check) => translateCheck(check, translate)),
    })),
  };

  const warn = (message: string, path: string[], key: string): Diagnostic =>
    diagnostic("warning", "translation", message, file.locateKey(path, key));
  const written = file.data() as Record<string, unknown>;
  const english = originalFront.data() as Record<string, unknown>;
  const currentRecord = recordOf(original, asked);
  const changed = (front.translatedFrom ? changedParts(front.translatedFrom, currentRecord) : [])
    .filter((part) => !isInherited || part !== "phrases");
  const remedy = isInherited ? `Copy it to the course's ${original.id} folder, bring` : "Bring";
  const outdated = `The English has changed since this was translated: ${changed.join(", ")}. ` +
    `${remedy} it up to date, and then run 'lesson stamp ${original.id} --language ${language}'.`;
  const slips = [
    ...translatedHeadings(source, lesson, original),
    ...COPIED_KEYS.filter((key) => key in written && JSON.stringify(written[key]) !== JSON.stringify(english[key]))
      .map((key) => warn(`Only lesson.md sets '${key}'. Labels and names are translated under 'phrases'.`, [], key)),
    ...[...phrases.keys()].filter((phrase) => !asked.has(phrase))
      .map((phrase) => warn(`The lesson no longer says "${phrase}".${didYouMean(phrase, asked)}`, ["phrases"], phrase)),
  ];
  const translatedParts = partsOf(lesson);
  const leftInEnglish = [
    ...Object.entries(partsOf(original)).filter(([name, text]) => translatedParts[name] === text).map(([name]) => name),
    ...[...asked].filter((phrase) => !phrases.has(phrase)).map((phrase) => `"${phrase}"`),
  ];
  return {
    lesson: changed.length > 0 ? { ...lesson, isOutdated: true } : lesson,
    status: { currentRecord, hasRecord: front.translatedFrom !== undefined, leftInEnglish },
    warnings: [...changed.length > 0 ? [warn(outdated, [], "translatedFrom")] : [], ...isInherited ? [] : slips],
  };
}
