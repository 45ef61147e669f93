import type { JSX } from "preact";
import PlaygroundWorkbench, { type PlaygroundProps } from "../islands/playground_workbench.tsx";
import { currentSite } from "../tools/site/current_request.ts";
import { loadExamples } from "../tools/site/examples.ts";
import type { PageProps, RouteHandler } from "../tools/site/route_types.ts";
import { SiteHeader } from "../tools/site/site_header.tsx";

export const handler: RouteHandler<PlaygroundProps> = {
  GET: () => ({ data: { base: currentSite().base, examples: loadExamples() } }),
};

export default function PlaygroundPage({ data: { base, examples } }: PageProps<PlaygroundProps>): JSX.Element {
  return (
    <>
      <SiteHeader base={base} current="playground" />
      <PlaygroundWorkbench base={base} examples={examples} />
    </>
  );
}
