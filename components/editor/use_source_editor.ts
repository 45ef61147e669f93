import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { EditorListener, SourceEditor } from "../../client/editor/source_editor.ts";

interface LoadingEditor {
  readonly parent: RefObject<HTMLDivElement>;
  /** Absent until CodeMirror has arrived. */
  readonly editor?: SourceEditor;
  readonly hasFailed: boolean;
}

/** CodeMirror is most of the page's script, so it loads after the prose and beside the first run. */
export function useSourceEditor(listener: EditorListener): LoadingEditor {
  const parent = useRef<HTMLDivElement>(null);
  const latest = useRef(listener);
  latest.current = listener;
  const [editor, setEditor] = useState<SourceEditor>();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    import("../../client/editor/source_editor.ts").then(({ SourceEditor }) => {
      if (parent.current === null) return;
      setEditor(
        new SourceEditor(parent.current, {
          edited: (text) => latest.current.edited(text),
          hovered: (line) => latest.current.hovered(line),
          movedCursor: (line) => latest.current.movedCursor(line),
        }),
      );
    }, () => setFailed(true));
  }, []);
  useEffect(() => (): void => editor?.destroy(), [editor]);
  return { parent, editor, hasFailed };
}
