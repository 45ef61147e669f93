/**
 * Splits a lesson's Markdown into front matter, prose, prediction, stages, hints and takeaway. It renders nothing and
 * drops comments, and a heading inside a block of code never starts a section.
 */
import type { Location, SourceFile } from "../../cpp/mod.ts";
import { inputError } from "../../input/mod.ts";
import type { Lesson, Prediction } from "./lesson.ts";
import { linesWithoutComments } from "./prose_comments.ts";

export interface StageText {
  readonly title: string;
  prose: string;
  readonly hints: string[];
}

export interface LessonText {
  readonly frontMatter: SourceFile;
  /** All that follows the front matter, as it was written. */
  readonly body: SourceFile;
  prose: string;
  prediction?: Prediction;
  readonly stages: StageText[];
  takeaway: string;
  simplified: string;
}

interface Section {
  /** The special heading in lower case, or nothing for the opening prose. */
  readonly kind: string;
  readonly title: string;
  readonly lines: string[];
  readonly at: Location;
}

/**
 * A heading that starts a section. It allows for what authors write: numbered hints, `Takeaways` or `Prediction`, and a
 * colon or more `#` at the end.
 */
const SPECIAL_HEADING =
  /^ {0,3}#{2,4}\s+(Predict|Hint|Takeaway|Simplified|Stage(?= ?\d*:))(?:s|ion)?(?: ?\d+)?(?::(.*?))?[\s#]*$/i;
const CHOICE = /^ {0,3}(?:[-*+]|\d+[.)])\s+\[([ xX])\]\s+(.*)$/;
const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})/;

function splitSections(body: SourceFile): Section[] {
  const place = (index: number): Location => ({ file: body.name, line: body.start!.line + index, column: 1 });
  const sections: Section[] = [{ kind: "", title: "", lines: [], at: place(0) }];
  let fence: { readonly marks: string; readonly at: Location } | undefined;
  for (const { index, text: line } of linesWithoutComments(body)) {
    const marks = FENCE.exec(line)?.[1];
    if (marks && !fence) fence = { marks, at: place(index) };
    else if (fence && marks?.startsWith(fence.marks)) fence = undefined;
    const [, word, title = ""] = (fence ? null : SPECIAL_HEADING.exec(line)) ?? [];
    const kind = word?.toLowerCase();
    if (kind && (kind === "stage" || title === "")) {
      sections.push({ kind, title: title.trim(), lines: [], at: place(index) });
    } else if (kind) {
      throw inputError(`Only a stage has a title. Put "${title.trim()}" below this heading.`, place(index));
    } else sections.at(-1)!.lines.push(line);
  }
  if (fence) throw inputError(`This block of code is never closed with ${fence.marks}.`, fence.at);
  return sections;
}

function parsePrediction({ lines: written, at }: Section): Prediction {
  // A choice may be wrapped over several lines.
  const lines: string[] = [];
  for (const line of written) {
    if (/^\s+\S/.test(line) && !CHOICE.test(line) && CHOICE.test(lines.at(-1) ?? "")) {
      lines.push(`${lines.pop()} ${line.trim()}`);
    } else lines.push(line);
  }
  const first = lines.findIndex((line) => CHOICE.test(line));
  const last = lines.findLastIndex((line) => CHOICE.test(line));
  const choices = lines.flatMap((line) => {
    const [, mark, text] = CHOICE.exec(line) ?? [];
    return text ? [{ text: text.trim(), isRight: mark !== " " }] : [];
  });
  const stray = lines.slice(first, last).find((line) => line.trim() !== "" && !CHOICE.test(line));
  if (first >= 0 && stray) {
    throw inputError(`"${stray}" stands between the choices. Indent it to join the one above.`, at);
  }
  if (choices.length < 2 || !choices.some(({ isRight }) => isRight)) {
    throw inputError("A prediction needs two or more choices, one a line: '- [ ] wrong' and '- [x] right'.", at);
  }
  return {
    question: lines.slice(0, first).join("\n").trim(),
    choices,
    explanation: lines.slice(last + 1).join("\n").trim(),
  };
}

/** Splits `lesson.md` at its front matter and its special headings. */
export function parseLessonText({ name, text }: SourceFile): LessonText {
  const lines = text.split("\n");
  const open = lines.findIndex((line) => line.trim() !== "");
  const close = lines.findIndex((line, index) => index > open && line.trim() === "---");
  if (lines[open]?.trim() !== "---" || close < 0) {
    throw inputError("A lesson starts with its front matter, between two lines of '---'.", {
      file: name,
      line: Math.max(open, 0) + 1,
      column: 1,
    });
  }
  const frontMatter = { name, text: lines.slice(open + 1, close).join("\n"), start: { line: open + 2, column: 1 } };
  const body = { name, text: lines.slice(close + 1).join("\n"), start: { line: close + 2, column: 1 } };
  const lesson: LessonText = { frontMatter, body, prose: "", stages: [], takeaway: "", simplified: "" };
  const sections = splitSections(body);
  for (const section of sections) {
    const { kind, title, at } = section;
    const markdown = section.lines.join("\n").trim();
    if (kind !== "hint" && kind !== "stage" && sections.find((other) => other.kind === kind) !== section) {
      throw inputError("A lesson has one section with this heading, and this is its second.", at);
    }
    if (kind === "") lesson.prose = markdown;
    else if (kind === "predict") lesson.prediction = parsePrediction(section);
    else if (kind === "takeaway" || kind === "simplified") lesson[kind] = markdown;
    else if (kind === "stage") lesson.stages.push({ title, prose: markdown, hints: [] });
    else if (lesson.stages.length > 0) lesson.stages.at(-1)!.hints.push(markdown);
    else if (sections.some((other) => other.kind === "stage")) {
      throw inputError("In a lesson with stages, a hint goes below the stage that it helps with.", at);
    } else lesson.stages.push({ title: "", prose: "", hints: [markdown] });
  }
  if (lesson.stages.length === 0) lesson.stages.push({ title: "", prose: "", hints: [] });
  return lesson;
}

/** The lesson with `change` made to each piece of its Markdown. */
export function mapProse(lesson: Lesson, change: (markdown: string) => string): Lesson {
  const { prose, takeaway, simplified, stages, prediction } = lesson;
  return {
    ...lesson,
    prose: change(prose),
    prediction: prediction && {
      question: change(prediction.question),
      choices: prediction.choices.map((choice) => ({ ...choice, text: change(choice.text) })),
      explanation: change(prediction.explanation),
    },
    stages: stages.map((stage) => ({
      ...stage,
      prose: change(stage.prose),
      hints: stage.hints.map((hint) => change(hint)),
    })),
    takeaway: change(takeaway),
    simplified: change(simplified),
  };
}

/** Each piece of the lesson's Markdown. */
export function proseOf(lesson: Lesson): string[] {
  const pieces: string[] = [];
  mapProse(lesson, (markdown) => {
    pieces.push(markdown);
    return markdown;
  });
  return pieces;
}
