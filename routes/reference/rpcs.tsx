import type { JSX } from "preact";
import { REFERENCE_STRINGS } from "../../client/strings/reference_strings.ts";
import { RoutingGrid } from "../../components/reference/routing_grid.tsx";
import { TableIntroduction, TableNotes } from "../../components/reference/table_notes.tsx";
import { type RoutingRow, routingTable } from "../../core/reference/mod.ts";
import { currentSite } from "../../tools/site/current_request.ts";
import { ReferenceFrame } from "../../tools/site/reference_frame.tsx";
import type { PageProps, RouteHandler } from "../../tools/site/route_types.ts";

const DOCS_URL = "https://dev.epicgames.com/documentation/en-us/unreal-engine/remote-procedure-calls-in-unreal-engine";

interface RoutingPageData {
  readonly base: string;
  readonly rows: readonly RoutingRow[];
}

let rows: readonly RoutingRow[] | undefined;

export const handler: RouteHandler<RoutingPageData> = {
  GET: () => ({ data: { base: currentSite().base, rows: rows ??= routingTable() } }),
};

export default function RoutingTablePage({ data }: PageProps<RoutingPageData>): JSX.Element {
  return (
    <ReferenceFrame base={data.base} name="rpcs">
      <TableIntroduction />
      <RoutingGrid {...data} />
      <TableNotes notes={REFERENCE_STRINGS.routingTable.notes} docsUrl={DOCS_URL} />
    </ReferenceFrame>
  );
}
