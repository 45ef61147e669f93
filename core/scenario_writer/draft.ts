/**
 * A scenario while it is being written, and its text. The text is made here and not by the `yaml` library, since its
 * comments and its one step to a line are what make it readable.
 */
import type { Diagnostic } from "../cpp/mod.ts";
import type { WrittenStep } from "../scenario/step_schema.ts";
import type { FrameworkRole } from "../unreal/mod.ts";

export type DraftStep = WrittenStep;

/** A step, a comment, or a step that is written as a comment. */
export type Line = DraftStep | string | { readonly leftOut: DraftStep };

/** Each `why` becomes a comment. */
export interface Setup {
  readonly server: "dedicated" | "listen";
  readonly classes: readonly { readonly role: FrameworkRole; readonly name: string; readonly why?: string }[];
  readonly defaults: readonly Default[];
  readonly assumed: readonly { readonly name: string; readonly value: string; readonly why: string }[];
  readonly skipped: readonly { readonly name: string; readonly why: string; readonly fault: Diagnostic }[];
  readonly code: readonly { readonly text: string; readonly why: string }[];
  readonly actors: readonly DraftActor[];
  readonly hasPushModel?: boolean;
}

export interface Default {
  readonly className: string;
  readonly member: string;
  readonly value: string;
  readonly why: string;
}

export interface DraftActor {
  readonly name: string;
  readonly className: string;
  readonly owner?: string;
  readonly location?: readonly number[];
  readonly why?: string;
}

export interface Draft {
  /** Paragraphs of comment. */
  readonly heading: readonly string[];
  readonly sources: readonly string[];
  readonly setup: Setup;
  /** An empty line stands between two sections. */
  readonly sections: readonly (readonly Line[])[];
}

const LINE_WIDTH = 120;

export function isStep(line: Line): line is DraftStep {
  return typeof line !== "string" && !("leftOut" in line);
}

function comment(text: string, indent = ""): string[] {
  const lines: string[] = [];
  for (const word of text.split(/[\s\p{Cc}]+/u)) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + word.length < LINE_WIDTH) lines[last] += ` ${word}`;
    else lines.push(`${indent}# ${word}`);
  }
  return lines;
}

/** The keys whose values are C++ or prose, which are always quoted. */
const QUOTED_KEYS = /^(do|expect|read|sameAsServer|logged|because)$/;

/** A value on one line. A name is quoted only if YAML would read it as something else. */
function flow(value: unknown, key = ""): string {
  if (Array.isArray(value)) return `[${value.map((item) => flow(item)).join(", ")}]`;
  if (typeof value === "object" && value !== null) {
    const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
    return `{ ${entries.map(([name, inner]) => `${name}: ${flow(inner, name)}`).join(", ")} }`;
  }
  if (typeof value !== "string") return `${value}`;
  const isPlain = !QUOTED_KEYS.test(key) && /^[A-Za-z_][\w./-]*$/.test(value) && !/^(true|false|null)$/i.test(value);
  if (isPlain) return value;
  return value.includes('"') && !/['\p{Cc}]/u.test(value) ? `'${value}'` : JSON.stringify(value);
}

/** A step that is too long for one line gets a line for each key, and its C++ a line for each statement. */
function stepLines(step: DraftStep): string[] {
  const short = `- ${flow(typeof step.do === "string" ? { ...step, do: step.do.replaceAll("\n", " ") } : step)}`;
  if (short.length <= LINE_WIDTH - 2) return [short];
  return Object.entries(step).filter(([, value]) => value !== undefined).flatMap(([key, value]) =>
    typeof value === "string" && value.includes("\n")
      ? [`${key}: |`, ...value.split("\n").map((line) => `  ${line}`)]
      : [`${key}: ${flow(value, key)}`]
  ).map((line, index) => (index === 0 ? "- " : "  ") + line);
}

export function stepsText(sections: Draft["sections"]): string {
  const linesOf = (line: Line): string[] => {
    if (typeof line === "string") return comment(line, "  ");
    return isStep(line)
      ? stepLines(line).map((text) => `  ${text}`)
      : stepLines(line.leftOut).map((text) => `  # ${text}`);
  };
  const body = sections.filter(({ length }) => length > 0).map((lines) => lines.flatMap(linesOf).join("\n"));
  return `steps:${sections.flat().some(isStep) ? "" : " []"}\n${body.join("\n\n")}\n`;
}

export function setupText({ server, classes, defaults, assumed, skipped, code, actors, hasPushModel }: Setup): string {
  const block = (key: string, lines: readonly string[]): string[] => lines.length > 0 ? [key, ...lines] : [];
  const explained = (why: string | undefined, indent: string, text: string): string[] => [
    ...why ? comment(why, indent) : [],
    indent + text,
  ];
  const defaultsOf = (className: string): string[] =>
    defaults.filter((entry) => entry.className === className)
      .flatMap(({ member, value, why }) => explained(why, "    ", `${flow(member)}: ${flow(value, "do")}`));
  return [
    `server: ${server}`,
    ...hasPushModel ? explained("Some of these properties are push-based.", "", "engine: { pushModel: true }") : [],
    ...code.flatMap(({ why }) => comment(why)),
    ...block("code: |", code.flatMap(({ text }) => text.split("\n")).map((line) => `  ${line}`.trimEnd())),
    ...block("classes:", classes.flatMap(({ role, name, why }) => explained(why, "  ", `${role}: ${name}`))),
    ...block(
      "defaults:",
      [...new Set(defaults.map(({ className }) => className))].flatMap((name) => [`  ${name}:`, ...defaultsOf(name)]),
    ),
    ...block(
      "assume:",
      assumed.flatMap(({ name, value, why }) => explained(why, "  ", `${name}: ${flow(value, "do")}`)),
    ),
    ...block("skip:", skipped.flatMap(({ name, why }) => explained(why, "  ", `- ${name}`))),
    ...block(
      "actors:",
      actors.flatMap(({ name, className, owner, location, why }) =>
        explained(why, "  ", `- ${flow({ name, class: className, owner, location })}`)
      ),
    ),
  ].join("\n") + "\n";
}

export function draftText({ heading, sources, setup, sections }: Draft): string {
  const top = heading.map((paragraph) => comment(paragraph).join("\n")).join("\n#\n");
  const named = sources.length > 0 ? `sources: ${flow(sources)}\n` : "";
  return `${top}\n\nformat: 1\n${named}${setupText(setup)}\n${stepsText(sections)}`;
}
