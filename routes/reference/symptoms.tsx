import type { JSX } from "preact";
import { symptomIndex } from "../../client/reference/symptom_index.ts";
import { currentLanguage } from "../../client/strings/mod.ts";
import { REFERENCE_STRINGS } from "../../client/strings/reference_strings.ts";
import SymptomFinder, { type SymptomFinderProps } from "../../islands/symptom_finder.tsx";
import { indexOfSite } from "../../tools/site/course_index.ts";
import { currentSite } from "../../tools/site/current_request.ts";
import { ReferenceFrame } from "../../tools/site/reference_frame.tsx";
import type { PageProps, RouteHandler } from "../../tools/site/route_types.ts";

export const handler: RouteHandler<SymptomFinderProps> = {
  GET: () => ({ data: { base: currentSite().base, lessons: indexOfSite(currentSite(), currentLanguage()) } }),
};

export default function SymptomIndexPage({ data: { base, lessons } }: PageProps<SymptomFinderProps>): JSX.Element {
  return (
    <ReferenceFrame base={base} name="symptoms">
      {symptomIndex(lessons).length > 0
        ? <SymptomFinder base={base} lessons={lessons} />
        : <p>{REFERENCE_STRINGS.symptomIndex.empty}</p>}
    </ReferenceFrame>
  );
}
