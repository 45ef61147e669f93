/**
 * Finds lessons from a symptom in plain words, a piece of code or a pasted log line. A lesson must account for most of
 * what the query says, so a topic that the course lacks finds nothing.
 */
import MiniSearch from "minisearch";
import type { IndexedLesson } from "./course_index.ts";
import { partsOf, termOf, wordsOf } from "./search_terms.ts";

export interface Match {
  readonly lesson: IndexedLesson;
  /** The symptom or log line that matched. It is absent if the lesson matched as a whole. */
  readonly text?: string;
}

export type LessonSearch = (query: string) => Match[];

/** How much of a term's weight a match gets, by where the term was found. */
const CREDIT: Readonly<Record<string, number>> = { symptom: 1, title: 0.9, topic: 0.7, names: 0.6 };
/** The share of the query's weight that a match must have, and the share of the best match's. */
const MIN_SHARE = 0.45;
const MIN_SHARE_OF_BEST = 0.8;
const MAX_QUERY_LENGTH = 20_000;
const MAX_TERMS = 40;
const LOG_PREFIX = /^.*?\bLog[A-Z]\w*:\s*((Fatal|Error|Warning|Display|Verbose|VeryVerbose):)?/;

function phraseOf(text: string): string {
  return ` ${wordsOf(text).join(" ").toLowerCase()} `;
}

/** The listed log lines that the pasted text holds, or that one of its messages is the start or a part of. */
function quotedLines(lessons: readonly IndexedLesson[], query: string): Match[] {
  const pasted = phraseOf(query);
  const messages = query.split("\n").filter((line) => LOG_PREFIX.test(line))
    .map((line) => phraseOf(line.replace(LOG_PREFIX, "").replace(/^\s*\w+::\w+(\(\))?:\s/, "")).trimEnd())
    .filter((message) => message.split(" ").length > 2);
  return lessons.flatMap((lesson) =>
    lesson.logLines.filter((line) =>
      pasted.includes(phraseOf(line).trimEnd()) || messages.some((message) => phraseOf(line).includes(message))
    ).map((text) => ({ lesson, text }))
  );
}

export function lessonSearch(lessons: readonly IndexedLesson[]): LessonSearch {
  const candidates = lessons.flatMap((lesson): Match[] => [
    { lesson },
    ...[...lesson.symptoms, ...lesson.logLines].map((text) => ({ lesson, text })),
  ]);
  const index = new MiniSearch({
    fields: Object.keys(CREDIT),
    tokenize: (text) => wordsOf(text).flatMap((word) => [word, ...partsOf(word)]),
    processTerm: termOf,
    searchOptions: { tokenize: (term) => [term], processTerm: (term) => term },
  });
  index.addAll(candidates.map(({ lesson, text = "" }, id) => ({
    id,
    symptom: text,
    title: `${lesson.id} ${lesson.title}`,
    topic: [lesson.summary.html.replace(/<[^>]*>/g, ""), ...lesson.symptoms].join(" "),
    names: `${lesson.chapter} ${lesson.keywords}`,
  })));

  /** Each candidate's credit for a term. One that no lesson has may be half typed, or misspelt. */
  const creditsFor = (term: string, isLast: boolean): Map<number, number> => {
    const exact = index.search(term);
    const isEnglish = /^\w+$/.test(term);
    const loose = { prefix: isLast || !isEnglish, fuzzy: term.length > 6 && 1 };
    const hits = exact.length > 0 && isEnglish ? exact : index.search(term, loose);
    return new Map(hits.map(({ id, match }) => [id, Math.max(...Object.values(match).flat().map((it) => CREDIT[it]))]));
  };

  /** A name is searched for by its parts too, and by them alone if no lesson has it. */
  const termsOf = (query: string): string[] => {
    const isKnown = (word: string): boolean => creditsFor(termOf(word) ?? "", true).size > 0;
    const words = wordsOf(query).slice(0, MAX_TERMS).filter(({ length }) => length < 100);
    return [
      ...new Set(
        words.flatMap((word) => isKnown(word) ? [word, ...partsOf(word)] : partsOf(word)).flatMap((it) =>
          termOf(it) ?? []
        ),
      ),
    ];
  };

  const ranked = (query: string): Match[] => {
    const scores = new Map<number, number>();
    let total = 0;
    const terms = termsOf(query);
    const allCredits = terms.map((term) => creditsFor(term, term === terms.at(-1)));
    // Beside a word that the course never uses, one word in common is chance: "lag compensation" is not about "lag".
    const leastTerms = allCredits.some(({ size }) => size === 0) ? 2 : 1;
    for (const credits of allCredits) {
      const holders = new Set([...credits.keys()].map((id) => candidates[id].lesson));
      // A term that few lessons have says the most. One that none has counts as much, against them all.
      const weight = Math.log(1 + lessons.length / Math.max(holders.size, 2));
      total += weight;
      for (const [id, credit] of credits) scores.set(id, (scores.get(id) ?? 0) + weight * credit);
    }
    const order = [...scores].filter(([id]) => allCredits.filter((credits) => credits.has(id)).length >= leastTerms)
      .sort(([firstId, first], [secondId, second]) => second - first || firstId - secondId);
    const least = Math.max(MIN_SHARE * total, MIN_SHARE_OF_BEST * (order[0]?.[1] ?? 0));
    // A symptom that adds nothing to its lesson's score is not what matched.
    const addsToLesson = (id: number, score: number): boolean =>
      score > (scores.get(candidates.findIndex(({ lesson }) => lesson === candidates[id].lesson)) ?? 0);
    const kept = order.filter(([id, score]) =>
      score >= least && (candidates[id].text === undefined || addsToLesson(id, score))
    ).map(([id]) => candidates[id]);
    return kept.filter((match) =>
      match.text !== undefined || !kept.some(({ lesson, text }) => lesson === match.lesson && text !== undefined)
    );
  };

  return (typed) => {
    const query = typed.slice(0, MAX_QUERY_LENGTH);
    const quoted = quotedLines(lessons, query);
    // Loose matches for a line that no lesson lists would only mislead.
    if (quoted.length > 0 || query.split("\n").some((line) => LOG_PREFIX.test(line))) return quoted;
    const named = lessons.find(({ id, title }) => [id, title].map(phraseOf).includes(phraseOf(query)));
    const matches = ranked(query);
    return named ? [{ lesson: named }, ...matches.filter(({ lesson }) => lesson !== named)] : matches;
  };
}
