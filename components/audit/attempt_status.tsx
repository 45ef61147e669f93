import type { JSX } from "preact";
import type { Attempt } from "../../client/playground/scenario_maker.ts";
import { PROJECT_STRINGS } from "../../client/strings/project_strings.ts";
import { shortened } from "../common/caps.tsx";

/** Goes below the button that asked for a scenario. */
export function AttemptStatus({ attempt: { problem } }: { attempt: Attempt }): JSX.Element {
  return problem === undefined
    ? <p class="muted" role="status">{PROJECT_STRINGS.audit.writing}</p>
    : <p class="refusal" role="alert">{shortened(problem)}</p>;
}
