import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import { isScenarioFile } from "../../client/playground/workspace.ts";
import { baseName } from "../../client/project/file_tree.ts";
import { PROJECT_STRINGS } from "../../client/strings/project_strings.ts";
import type { FileBrowser } from "../editor/editor_pane.tsx";
import { FileTree } from "../project/file_tree.tsx";

/** More files than this get a tree, even with no folders. */
const MAX_TABS = 12;
/** At this width the panes are stacked, and the tree lies over the code. */
const NARROW = "(max-width: 1099px)";

function stemOf(path: string): string {
  return baseName(path).replace(/\.\w+$/, "");
}

/**
 * The tree of a workspace with folders or many files. Its only tabs are the scenario that runs, and the last C++ file
 * that was on show with its header or its .cpp.
 */
export function useFileBrowser(session: PlaygroundSession, shown: string): FileBrowser | undefined {
  const files = session.open.files.value;
  const mode = session.mode.value;
  const [isOpen, setOpen] = useState(false);
  // Only the audit leaves the editor enough width for the tree to stay open.
  useLayoutEffect(() => setOpen(mode === "audit" && !matchMedia(NARROW).matches), [mode, session.open.id.value]);
  useLayoutEffect(() => {
    if (matchMedia(NARROW).matches) setOpen(false);
  }, [session.jump.value]);
  const lastCode = useRef("");
  if (!isScenarioFile({ name: shown })) lastCode.current = shown;
  if (files.length <= MAX_TABS && !files.some(({ name }) => name.includes("/"))) return undefined;

  const paths = files.map(({ name }) => name);
  const namesakes = paths.filter((name) => !isScenarioFile({ name }) && stemOf(name) === stemOf(lastCode.current));
  const scenario = mode === "scenario" ? session.scenario.file.value?.name : undefined;
  const tabs = new Set([scenario, shown, ...namesakes.length <= 2 ? namesakes : [lastCode.current]]);
  const pick = (path: string): void => {
    session.shownFile.value = path;
    if (matchMedia(NARROW).matches) setOpen(false);
  };
  const toggle: JSX.Element = (
    <button
      type="button"
      class="tree-toggle"
      aria-expanded={isOpen}
      onClick={() => setOpen(!isOpen)}
    >
      {PROJECT_STRINGS.project.tree}
    </button>
  );
  return {
    tabs: files.filter(({ name }) => tabs.has(name)),
    labelOf: baseName,
    toggle,
    tree: isOpen && (
      <FileTree key={session.open.id.value} {...{ paths, shown }} findings={session.findings.value} onPick={pick} />
    ),
  };
}
