import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { AdviceClient } from "../../client/completion/completion_client.ts";
import type { EditorListener, SourceEditor } from "../../client/editor/source_editor.ts";

interface LoadingEditor {
  readonly parent: RefObject<HTMLDivElement>;
  /** Absent until CodeMirror has arrived. */
  readonly editor?: SourceEditor;
  readonly hasFailed: boolean;
}

/** A first run that takes longer than this must not keep the reader from editing its cause away. */
const LONGEST_WAIT_MS = 2000;

/** CodeMirror is as large as the simulator, so it leaves the connection to that until there are bits to show. */
export function useSourceEditor(
  listener: EditorListener,
  adviser: AdviceClient,
  isWaitingForRun: boolean,
): LoadingEditor {
  const parent = useRef<HTMLDivElement>(null);
  const latest = useRef(listener);
  latest.current = listener;
  const [editor, setEditor] = useState<SourceEditor>();
  const [hasFailed, setFailed] = useState(false);
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), isWaitingForRun ? LONGEST_WAIT_MS : 0);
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
        }, adviser),
      );
    }, () => setFailed(true));
  }, [isDue]);
  useEffect(() => (): void => editor?.destroy(), [editor]);
  return { parent, editor, hasFailed };
}
