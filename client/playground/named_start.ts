import { AUDIT_FRAGMENT, exampleFragment } from "../site/urls.ts";
import { EMPTY_WORKSPACE } from "../storage/workspace_store.ts";
import { STRINGS } from "../strings/mod.ts";
import type { PlaygroundExample } from "./workspace.ts";

/**
 * What the address asks the playground to open, as the home page's links do. The fragment is then taken out, so that a
 * reload comes back to the user's edits.
 */
export function takeNamedStart(examples: readonly PlaygroundExample[]): PlaygroundExample | undefined {
  const start: PlaygroundExample | undefined = location.hash === AUDIT_FRAGMENT
    ? { id: "", title: STRINGS.workspaces.untitled, shows: [], workspace: { ...EMPTY_WORKSPACE, mode: "audit" } }
    : examples.find(({ id }) => location.hash === exampleFragment(id));
  if (start) history.replaceState(history.state, "", location.pathname + location.search);
  return start;
}
