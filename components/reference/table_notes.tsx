import type { JSX } from "preact";
import { STRINGS } from "../../client/strings/mod.ts";
import { RECALLED_MARK } from "./example_cell.tsx";

export function TableIntroduction(): JSX.Element {
  const { openCell, recalledLegend } = STRINGS.reference;
  return <p>{openCell} {recalledLegend({ mark: RECALLED_MARK })}</p>;
}

interface TableNotesProps {
  readonly notes: Readonly<Record<string, string>>;
  readonly docsUrl: string;
}

export function TableNotes({ notes, docsUrl }: TableNotesProps): JSX.Element {
  const { notCompared, epicPage } = STRINGS.reference;
  return (
    <>
      <ul class="reference-notes">
        {[...Object.values(notes), notCompared].map((note) => <li key={note}>{note}</li>)}
      </ul>
      <p>
        <a href={docsUrl} rel="noreferrer">{epicPage}</a>
      </p>
    </>
  );
}
