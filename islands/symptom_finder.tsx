import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { IndexedLesson } from "../client/course/course_index.ts";
import { lessonSearch } from "../client/course/lesson_search.ts";
import { matchedEntries, symptomIndex } from "../client/reference/symptom_index.ts";
import { REFERENCE_STRINGS } from "../client/strings/reference_strings.ts";
import { EntryList, WholeIndex } from "../components/reference/index_entries.tsx";

export interface SymptomFinderProps {
  readonly base: string;
  readonly lessons: readonly IndexedLesson[];
}

export default function SymptomFinder({ base, lessons }: SymptomFinderProps): JSX.Element {
  const words = REFERENCE_STRINGS.symptomIndex;
  const entries = useMemo(() => symptomIndex(lessons), [lessons]);
  const search = useMemo(() => lessonSearch(lessons), [lessons]);
  const [query, setQuery] = useState("");
  const field = useRef<HTMLInputElement>(null);
  // The user may have typed before this script loaded, and Back restores what they typed.
  useEffect(() => setQuery(field.current!.value), []);
  const matches = query.trim() ? matchedEntries(search(query)) : undefined;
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
