/** Words the core's reasons and phrases in the page's language. */
import { type Phrase, textOf } from "../../core/net/trace/phrases.ts";
import { type Reason, type REASONS, sentenceOf } from "../../core/net/trace/reasons.ts";
import { STRINGS } from "./mod.ts";

function wordingFrom<Kind extends string>(
  group: Readonly<Record<Kind, string | ((values: never) => string)>>,
): (kind: Kind, values: object) => string {
  return (kind, values) => {
    const text: string | ((values: never) => string) = group[kind];
    return typeof text === "string" ? text : text(values as never);
  };
}

export function reasonText(reason: Reason<keyof typeof REASONS>): string {
  return sentenceOf(reason, wordingFrom(STRINGS.reasons));
}

export function phraseText(phrase: Phrase): string {
  return textOf(phrase, wordingFrom(STRINGS.failures), wordingFrom(STRINGS.reasons));
}
