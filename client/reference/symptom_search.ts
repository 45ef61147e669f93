import MiniSearch from "minisearch";
import type { IndexEntry } from "./symptom_index.ts";

/** These would match nearly every symptom. "t" and "s" are what an apostrophe leaves. */
const COMMON_WORDS = new Set(
  "a an and are but do does doesn don for i in is isn it its me my not of on or s t that the to when why with".split(
    " ",
  ),
);
/** A match that scores below this share of the best is noise. */
const LEAST_SCORE = 0.25;
const LONGEST_QUERY = 2000;

function termOf(word: string): string | undefined {
  const term = word.toLowerCase();
  return COMMON_WORDS.has(term) ? undefined : term;
}

/** Gives the entries that match a query, the closest first. A pasted log line finds exactly the lines that it holds. */
export function symptomSearch(entries: readonly IndexEntry[]): (query: string) => IndexEntry[] {
  const index = new MiniSearch({
    fields: ["text", "titles"],
    processTerm: termOf,
    searchOptions: {
      boost: { text: 3 },
      prefix: (term: string) => term.length > 1,
      fuzzy: (term: string) => term.length > 4 && 0.2,
    },
  });
  index.addAll(
    entries.map(({ text, lessons }, id) => ({ id, text, titles: lessons.map(({ title }) => title).join(" ") })),
  );

  return (query) => {
    const pasted = query.toLowerCase();
    const quoted = entries.filter(({ text, isLogLine }) => isLogLine && pasted.includes(text.toLowerCase()));
    if (quoted.length > 0) return quoted;
    const matches = index.search(query.slice(0, LONGEST_QUERY));
    return matches.filter(({ score }) => score >= LEAST_SCORE * matches[0].score).map(({ id }) => entries[id]);
  };
}
