import type { JSX } from "preact";
import { REFERENCE_STRINGS } from "../../client/strings/reference_strings.ts";
import { ConditionGrid } from "../../components/reference/condition_grid.tsx";
import { TableIntroduction, TableNotes } from "../../components/reference/table_notes.tsx";
import { type ConditionRow, conditionTable } from "../../core/reference/mod.ts";
import { currentSite } from "../../tools/site/current_request.ts";
import { ReferenceFrame } from "../../tools/site/reference_frame.tsx";
import type { PageProps, RouteHandler } from "../../tools/site/route_types.ts";

const DOCS_URL =
  "https://dev.epicgames.com/documentation/en-us/unreal-engine/replicate-actor-properties-in-unreal-engine";

interface ConditionPageData {
  readonly base: string;
  readonly rows: readonly ConditionRow[];
}

let rows: readonly ConditionRow[] | undefined;

export const handler: RouteHandler<ConditionPageData> = {
  GET: () => ({ data: { base: currentSite().base, rows: rows ??= conditionTable() } }),
};

export default function ConditionTablePage({ data }: PageProps<ConditionPageData>): JSX.Element {
  return (
    <ReferenceFrame base={data.base} name="conditions">
      <TableIntroduction />
      <ConditionGrid {...data} />
      <TableNotes notes={REFERENCE_STRINGS.conditionTable.notes} docsUrl={DOCS_URL} />
    </ReferenceFrame>
  );
}
