import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { CompletionClient } from "../../client/completion/completion_client.ts";
import type { EditorListener, SourceEditor } from "../../client/editor/source_editor.ts";

interface LoadingEditor {
  readonly parent: RefObject<HTMLDivElement>;
  /** Absent until CodeMirror has arrived. */
  readonly editor?: SourceEditor;
  readonly hasFailed: boolean;
  /** The editor works, but one of its aids could not be downloaded. */
  readonly lacksAids: boolean;
}

/** The editor loads after this long even with no result, so that the user can edit code that never finishes. */
const MAX_WAIT_MS = 2000;

/** Loads CodeMirror once the first bits are on show. It is as large as the simulator, and would slow that download. */
export function useSourceEditor(
  listener: Omit<EditorListener, "lacksAids">,
  completionClient: CompletionClient,
  isWaitingForRun: boolean,
): LoadingEditor {
  const parent = useRef<HTMLDivElement>(null);
  const latest = useRef(listener);
  latest.current = listener;
  const [editor, setEditor] = useState<SourceEditor>();
  const [hasFailed, setFailed] = useState(false);
  const [lacksAids, setLacksAids] = useState(false);
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), isWaitingForRun ? MAX_WAIT_MS : 0);
    return (): void => clearTimeout(timer);
  }, [isWaitingForRun]);
  useEffect(() => {
    if (!isDue) return;
    import("../../client/editor/source_editor.ts").then(({ SourceEditor }) => {
      if (parent.current === null) return;
      setEditor(
        new SourceEditor(parent.current, {
          edited: (text) => latest.current.edited(text),
          hovered: (line) => latest.current.hovered(line),
          movedCursor: (line) => latest.current.movedCursor(line),
          lacksAids: () => setLacksAids(true),
        }, completionClient),
      );
    }, () => setFailed(true));
  }, [isDue]);
  useEffect(() => (): void => editor?.destroy(), [editor]);
  return { parent, editor, hasFailed, lacksAids };
}
