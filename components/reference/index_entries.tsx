import type { JSX } from "preact";
import type { IndexEntry } from "../../client/reference/symptom_index.ts";
import { REFERENCE_STRINGS } from "../../client/strings/reference_strings.ts";
import { lessonUrl } from "../../client/site/urls.ts";
import { InlineProse } from "../common/prose.tsx";

interface EntriesProps {
  readonly base: string;
  readonly entries: readonly IndexEntry[];
}

export function EntryList({ base, entries }: EntriesProps): JSX.Element {
  return (
    <dl class="symptom-list">
      {entries.map(({ text, isLogLine, lessons }, index) => (
        <div key={index}>
          <dt>
            {typeof text !== "string" ? <InlineProse text={text} /> : isLogLine ? <samp lang="en">{text}</samp> : text}
          </dt>
          <dd>{lessons.map(({ id, title }) => <a key={id} href={lessonUrl(base, id)}>{title}</a>)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The log lines, and then the symptoms under the chapter that first explains each. */
export function WholeIndex({ base, entries }: EntriesProps): JSX.Element {
  const words = REFERENCE_STRINGS.symptomIndex;
  const logLines = entries.filter(({ isLogLine }) => isLogLine);
  const chapters = Map.groupBy(entries.filter(({ isLogLine }) => !isLogLine), ({ lessons }) => lessons[0].chapter);
  return (
    <>
      {logLines.length > 0 && (
        <section>
          <h2>{words.logLines}</h2>
          <p class="muted">{words.wording}</p>
          <EntryList base={base} entries={logLines} />
        </section>
      )}
      {[...chapters].map(([chapter, symptoms]) => (
        <section key={chapter}>
          <h2>{chapter}</h2>
          <EntryList base={base} entries={symptoms} />
        </section>
      ))}
    </>
  );
}
