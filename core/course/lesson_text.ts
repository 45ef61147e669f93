import type { Location, SourceFile } from "../cpp/mod.ts";
import type { Prediction } from "./lesson.ts";
import { inputError } from "./yaml_file.ts";

export interface StageText {
  readonly title: string;
  prose: string;
  readonly hints: string[];
}

export interface LessonText {
  readonly frontMatter: SourceFile;
  prose: string;
  prediction?: Prediction;
  readonly stages: StageText[];
  takeaway: string;
  simplified: string;
}

interface Section {
  readonly heading: string;
  readonly lines: string[];
  readonly at: Location;
}

const SPECIAL_HEADING = /^#{2,3}\s+(Predict|Hint|Takeaway|Simplified|Stage:.*?)\s*$/i;
const CHOICE = /^[-*]\s+\[([ xX])\]\s+(.*)$/;

function splitSections(lines: readonly string[], firstLine: number, file: string): Section[] {
  const sections: Section[] = [{ heading: "", lines: [], at: { file, line: firstLine, column: 1 } }];
  let inCode = false;
  for (const [index, line] of lines.entries()) {
    if (/^\s*(```|~~~)/.test(line)) inCode = !inCode;
    const heading = inCode ? undefined : SPECIAL_HEADING.exec(line)?.[1];
    if (heading) sections.push({ heading, lines: [], at: { file, line: firstLine + index, column: 1 } });
    else sections.at(-1)!.lines.push(line);
  }
  return sections;
}

function parsePrediction({ lines, at }: Section): Prediction {
  const [first, last] = [
    lines.findIndex((line) => CHOICE.test(line)),
    lines.findLastIndex((line) => CHOICE.test(line)),
  ];
  const choices = lines.flatMap((line) => {
    const [, mark, text] = CHOICE.exec(line) ?? [];
    return text ? [{ text: text.trim(), isRight: mark !== " " }] : [];
  });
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
  const lesson: LessonText = { frontMatter, prose: "", stages: [], takeaway: "", simplified: "" };
  for (const section of splitSections(lines.slice(close + 1), close + 2, name)) {
    const [kind, body] = [section.heading.toLowerCase(), section.lines.join("\n").trim()];
    if (kind === "") lesson.prose = body;
    else if (kind === "predict") lesson.prediction = parsePrediction(section);
    else if (kind === "takeaway") lesson.takeaway = body;
    else if (kind === "simplified") lesson.simplified = body;
    else if (kind !== "hint") {
      lesson.stages.push({ title: section.heading.slice("Stage:".length).trim(), prose: body, hints: [] });
    } else if (lesson.stages.length > 0) lesson.stages.at(-1)!.hints.push(body);
    else lesson.stages.push({ title: "", prose: "", hints: [body] });
  }
  if (lesson.stages.length === 0) lesson.stages.push({ title: "", prose: "", hints: [] });
  return lesson;
}
