/**
 * Finds the HTML comments in a lesson's Markdown, which are the author's notes and are never published. A `<!--` in a
 * block or a span of code, or after a backslash, is text.
 */
import type { SourceFile } from "../../cpp/mod.ts";
import { inputError } from "../../input/mod.ts";

/** Half-open offsets in the text. */
type Range = readonly [start: number, end: number];

/** The marks of the block quotes and list items that a line opens with. */
const CONTAINERS = /^(?:\s*(?:>|(?:[-*+]|\d+[.)])(?=\s)))*\s*/;
const LIST_MARK = /^\s*(?:[-*+]|\d+[.)])\s+/;
const FENCE = /^(`{3,}(?!.*`)|~{3,})/;
/** An escaped character, a run of backticks, the start of a comment, or the end of the line. */
const INLINE_MARK = /\\.|`+|<!--|\n|$/g;
/** A span of code cannot reach past a blank line, or into a heading, a list item, a fence or a comment's own line. */
const PARAGRAPH_END = /\n[ \t>]*(?:\n|#{1,6}\s|[-*+]\s|\d+[.)]\s|```|~~~|<!--)|$/g;

function nextMatch(pattern: RegExp, text: string, from: number): RegExpExecArray {
  pattern.lastIndex = from;
  return pattern.exec(text)!;
}

function width(text: string): number {
  return text.replaceAll("\t", "    ").length;
}

/** Follows the blocks of code, one line at a time. */
class CodeBlocks {
  private fence: string | undefined;
  private isInParagraph = false;
  /** The column at which the text of each open list item starts. */
  private items: number[] = [];

  holds(line: string): boolean {
    const content = line.replace(CONTAINERS, "");
    const marks = FENCE.exec(content)?.[1];
    if (this.fence) {
      if (marks?.startsWith(this.fence)) this.fence = undefined;
      return true;
    }
    const unquoted = line.replace(/^(?: {0,3}> ?)+/, "");
    const indent = width(/^\s*/.exec(unquoted)![0]);
    if (unquoted.trim() !== "") this.items = this.items.filter((column) => column <= indent);
    if (!this.isInParagraph && indent >= (this.items.at(-1) ?? 0) + 4) return true;
    const item = LIST_MARK.exec(unquoted)?.[0];
    if (item) this.items.push(width(item));
    this.fence = marks;
    this.isInParagraph = content !== "" && !marks && !/^#{1,6}\s/.test(content);
    return marks !== undefined;
  }
}

/** Where the span of code that `ticks` opens ends. If nothing closes it, the backticks are text. */
function endOfSpan(text: string, ticks: string, from: number): number {
  const rest = text.slice(from, nextMatch(PARAGRAPH_END, text, from).index);
  const close = [...rest.matchAll(/`+/g)].find(([run]) => run === ticks);
  return close ? from + close.index + ticks.length : from;
}

/** Throws an `InputError` for a comment that is never closed. */
function findComments({ name, text, start }: SourceFile): Range[] {
  if (!text.includes("<!--")) return [];
  const blocks = new CodeBlocks();
  const comments: Range[] = [];
  for (let position = 0; position < text.length;) {
    const line = text.slice(position, nextMatch(/\n|$/g, text, position).index);
    if (blocks.holds(line)) {
      position += line.length + 1;
      continue;
    }
    for (let mark = "<!--"; mark !== "\n" && mark !== "";) {
      const { 0: found, index } = nextMatch(INLINE_MARK, text, position);
      mark = found;
      position = mark.startsWith("`") ? endOfSpan(text, mark, index + mark.length) : index + mark.length;
      if (mark !== "<!--") continue;
      const close = text.indexOf("-->", index + "<!".length);
      if (close < 0) {
        const before = text.slice(0, index).split("\n");
        // Within a sentence it is text, as on GitHub.
        if (before.at(-1)!.replace(CONTAINERS, "") !== "") continue;
        const at = { file: name, line: (start?.line ?? 1) + before.length - 1, column: before.at(-1)!.length + 1 };
        throw inputError("This comment is never closed with -->. To show the characters, write \\<!--.", at);
      }
      position = close + "-->".length;
      comments.push([index, position]);
    }
  }
  return comments;
}

/** The text with spaces in place of its comments, so that the rest keeps its lines and columns. */
export function blankComments(source: SourceFile): string {
  let blanked = "";
  for (const [start, end] of findComments(source)) {
    blanked += source.text.slice(blanked.length, start) + source.text.slice(start, end).replace(/[^\n]/g, " ");
  }
  return blanked + source.text.slice(blanked.length);
}

export interface ProseLine {
  text: string;
  /** Counts from the first line of the source, comments included. */
  readonly index: number;
  hadComment?: boolean;
}

/** A line that held only a comment is dropped, so that it does not split a paragraph, a list or a table. */
export function linesWithoutComments(source: SourceFile): ProseLine[] {
  const { text } = source;
  const lines: ProseLine[] = [{ text: "", index: 0 }];
  let [position, index] = [0, 0];
  for (const [start, end] of [...findComments(source), [text.length, text.length]]) {
    const [first, ...others] = text.slice(position, start).split("\n");
    lines.at(-1)!.text += /(^|\s)$/.test(lines.at(-1)!.text) && position > 0 ? first.trimStart() : first;
    for (const line of others) lines.push({ text: line, index: ++index });
    if (end > start) lines.at(-1)!.hadComment = true;
    index += text.slice(start, end).split("\n").length - 1;
    position = end;
  }
  return lines.filter((line) => !line.hadComment || /[^\s>]/.test(line.text))
    .map((line) => line.hadComment ? { ...line, text: line.text.trimEnd() } : line);
}

export function withoutComments(source: SourceFile): string {
  return linesWithoutComments(source).map(({ text }) => text).join("\n");
}
