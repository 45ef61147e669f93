import type { JSX } from "preact";
import PlaygroundWorkbench, { type PlaygroundProps } from "../islands/playground_workbench.tsx";
import { currentSite } from "../tools/site/current_request.ts";
import { loadExamples } from "../tools/site/examples.ts";
import { pageLessons } from "../tools/site/page_language.ts";
import type { PageProps, RouteHandler } from "../tools/site/route_types.ts";
import { SiteHeader } from "../tools/site/site_header.tsx";

export const handler: RouteHandler<PlaygroundProps> = {
  GET: () => ({
    data: {
      base: currentSite().base,
      examples: loadExamples(),
      lessons: pageLessons().map(({ id, title }) => ({ id, title })),
    },
  }),
};

export default function PlaygroundPage({ data }: PageProps<PlaygroundProps>): JSX.Element {
  return (
    <>
      <SiteHeader base={data.base} current="playground" />
      <PlaygroundWorkbench {...data} />
    </>
  );
}
