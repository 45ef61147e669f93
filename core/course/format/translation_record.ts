/**
 * The record of which English text a translation was made from: a short hash of each part of the lesson that can be
 * translated. Wrapping and spacing do not count, and nor does the order of the phrases.
 */
import { hashOf } from "../../cpp/mod.ts";
import type { Lesson } from "./lesson.ts";

/** Text or its hash, by the name of a part of the lesson, such as `takeaway` or `stage 2 hint 1`. */
export type Parts = Readonly<Record<string, string>>;

/** The lesson's translatable text, apart from its phrases. Parts that it does not have are left out. */
export function partsOf(lesson: Lesson): Parts {
  const { title, summary, exercise, symptoms, prose, prediction, stages, takeaway, simplified } = lesson;
  const question = prediction &&
    [prediction.question, ...prediction.choices.map(({ text }) => text), prediction.explanation];
  const parts = [
    ["title", title],
    ["summary", summary],
    ["caption", exercise.kind === "network" ? exercise.caption : ""],
    ["symptoms", symptoms.toSorted().join("\n")],
    ["prose", prose],
    ["prediction", question?.join("\n") ?? ""],
    ...stages.flatMap((stage, index) => {
      const name = stage.title === "" ? "" : `stage ${index + 1} `;
      const hints = stage.hints.map((hint, position) => [`${name}hint ${position + 1}`, hint]);
      return [[name.trim(), `${stage.title}\n${stage.prose}`], ...hints];
    }),
    ["takeaway", takeaway],
    ["simplified", simplified],
  ];
  return Object.fromEntries(parts.map(([name, text]) => [name, unwrapped(text)]).filter(([, text]) => text !== ""));
}

/** Drops what a formatter may change: line breaks, the marks that continue a quotation, and a table's padding. */
function unwrapped(markdown: string): string {
  return markdown.normalize().replace(/^[ \t>]+/gm, "").replace(/\s+/g, " ").replace(/ ?\| ?/g, "|")
    .replace(/-{3,}/g, "---").trim();
}

/** What `translatedFrom` holds in a translation that is up to date with `english`. */
export function recordOf(english: Lesson, phrases: Iterable<string>): Parts {
  const parts = { ...partsOf(english), phrases: [...new Set([...phrases].map(unwrapped))].sort().join("\n") };
  return Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, hashOf(text).toString(36)]));
}

/** The names of the parts that were changed, added or removed. */
export function changedParts(recorded: Parts, current: Parts): string[] {
  return Object.keys({ ...current, ...recorded }).filter((name) => recorded[name] !== current[name]);
}
