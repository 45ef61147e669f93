import MiniSearch from "minisearch";
import type { IndexEntry } from "./symptom_index.ts";

/** Words that would match nearly every symptom. "t" and "s" are what is left after an apostrophe. */
const COMMON_WORDS = new Set(
  `a an and are but do does doesn don for get gets i in is isn it its me my never not of on or s t that the to when why
  with won work working`.split(/\s+/),
);
/** Each string lists words that developers use for one thing. All map to its first word. */
const SYNONYMS = new Map([
  "onrep onreps repnotify repnotifies",
  "disconnect disconnects disconnected kick kicks kicked",
  "run runs running call calls called fire fires fired firing trigger triggers triggered",
  "property properties variable variables",
  "replicate replicates replicated replicating replication",
  "multicast multicasts netmulticast",
].flatMap((line) => line.split(" ").map((word, _, [first]) => [word, first] as const)));
const LOG_CATEGORY = /\bLog[A-Z]\w*: /;
/** A match that scores below this share of the best is noise. */
const MIN_SCORE = 0.25;
const MAX_QUERY_LENGTH = 2000;

function termOf(word: string): string | undefined {
  const term = word.toLowerCase();
  return COMMON_WORDS.has(term) ? undefined : SYNONYMS.get(term) ?? term;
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
    // Loose matches for a line that no lesson lists would only mislead.
    if (quoted.length > 0 || LOG_CATEGORY.test(query)) return quoted;
    const matches = index.search(query.slice(0, MAX_QUERY_LENGTH));
    return matches.filter(({ score }) => score >= MIN_SCORE * matches[0].score).map(({ id }) => entries[id]);
  };
}
