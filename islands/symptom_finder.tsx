import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { IndexEntry } from "../client/reference/symptom_index.ts";
import { symptomSearch } from "../client/reference/symptom_search.ts";
import { STRINGS } from "../client/strings/mod.ts";
import { EntryList, WholeIndex } from "../components/reference/index_entries.tsx";

export interface SymptomFinderProps {
  readonly base: string;
  readonly entries: readonly IndexEntry[];
}

export default function SymptomFinder({ base, entries }: SymptomFinderProps): JSX.Element {
  const words = STRINGS.symptomIndex;
  const search = useMemo(() => symptomSearch(entries), [entries]);
  const [query, setQuery] = useState("");
  const field = useRef<HTMLInputElement>(null);
  // The user may have typed before this script loaded, and Back restores what they typed.
  useEffect(() => setQuery(field.current!.value), []);
  const matches = query.trim() ? search(query) : undefined;
  return (
    <>
      <div class="symptom-search" role="search">
        <label>
          {words.search}
          <input
            ref={field}
            type="search"
            placeholder={words.placeholder}
            spellcheck={false}
            onInput={(event) => setQuery(event.currentTarget.value)}
          />
        </label>
        <p class="muted" role="status">
          {matches && (matches.length > 0 ? words.found({ count: matches.length }) : words.nothingFound)}
        </p>
      </div>
      {matches ? <EntryList base={base} entries={matches} /> : <WholeIndex base={base} entries={entries} />}
    </>
  );
}
