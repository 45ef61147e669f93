/**
 * Reads a lesson's text in each of its languages, with the figures that each holds. A faulty translation never keeps
 * the lesson itself from running.
 */
import { type Diagnostic, diagnostic, type SourceFile } from "../../cpp/mod.ts";
import { Mistakes } from "../../input/mod.ts";
import type { YamlFile } from "../../input/yaml_file.ts";
import type { LessonAnswer } from "./lesson_answers.ts";
import { type Figure, findFigures } from "./lesson_figures.ts";
import { topOf } from "./lesson_files.ts";
import type { LessonLayers } from "./lesson_layers.ts";
import { languageTag } from "./lesson_schema.ts";
import { parseLessonText } from "./lesson_text.ts";
import { translateLesson, type TranslationStatus } from "./lesson_translation.ts";
import { type Check, DEFAULT_LANGUAGE, type Lesson } from "./lesson.ts";
import { blankComments } from "./prose_comments.ts";

/** The lesson in one language. */
export interface Edition {
  /** Its figures are still to be filled in. */
  readonly lesson: Lesson;
  readonly source: SourceFile;
  readonly figures: readonly Figure[];
  /** Absent for English. */
  readonly status?: TranslationStatus;
}

/** What figures can be measured with. The spare parts are built-in ones that the course has left out. */
interface Measures {
  readonly answers: readonly Pick<LessonAnswer, "name" | "files">[];
  readonly spareAnswers: readonly LessonAnswer[];
  readonly spareChecks: readonly Check[];
}

export function readEdition(source: SourceFile, lesson: Lesson, measures: Measures, mistakes: Mistakes): Edition {
  const { body } = parseLessonText(source);
  const text = source.text.slice(0, source.text.length - body.text.length) + blankComments(body);
  const { spareAnswers, spareChecks } = measures;
  const checks = [...lesson.stages.flatMap((stage) => stage.checks), ...spareChecks];
  const answers = new Map([...measures.answers, ...spareAnswers].map(({ name, files }) => [name, files]));
  const figures = findFigures({ ...source, text }, body.start!.line, checks, [...answers.keys()], mistakes);
  const isSpare = ({ check, answer }: Figure): boolean =>
    spareChecks.includes(check) || spareAnswers.some(({ name }) => name === answer);
  return {
    lesson,
    source,
    figures: figures.map((figure) => isSpare(figure) ? { ...figure, apart: answers.get(figure.answer) } : figure),
  };
}

export function readTranslations(
  { builtIn, own, folder }: LessonLayers,
  original: Edition,
  front: YamlFile,
  measures: Measures,
): { editions: Edition[]; problems: Diagnostic[] } {
  const editions: Edition[] = [];
  const mistakes = new Mistakes();
  for (const [name, text] of folder) {
    const language = /^lesson\.([^./]+)\.md$/i.exec(name)?.[1];
    if (language === undefined) continue;
    if (language === DEFAULT_LANGUAGE || !languageTag.safeParse(language).success) {
      const rule = "A translation is named after a language other than English, as in lesson.ko.md or lesson.pt-BR.md.";
      mistakes.add(rule, topOf(name));
      continue;
    }
    const isBuiltIn = builtIn.has(name) && !own.has(name);
    const faults = new Mistakes();
    const translation = faults.attempt(() =>
      translateLesson({ name, text }, language, original.lesson, front, isBuiltIn)
    );
    const edition = translation && readEdition({ name, text }, translation.lesson, measures, faults);
    if (isBuiltIn && faults.found.length > 0) {
      const message = `This built-in translation does not fit the course's changes, so the lesson stays in English. ` +
        `${faults.found[0].message} To mend it, copy it to the course's ${original.lesson.id} folder.`;
      mistakes.found.push(diagnostic("warning", "translation", message, topOf(name)));
      continue;
    }
    mistakes.found.push(...translation?.warnings ?? [], ...faults.found);
    if (!translation || !edition) continue;
    // The sections that it leaves in English keep their figures.
    editions.push({ ...edition, status: translation.status, figures: [...edition.figures, ...original.figures] });
  }
  return { editions, problems: mistakes.found };
}
