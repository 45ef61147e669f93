import { useEffect } from "preact/hooks";

/**
 * Calls `undo` for Ctrl+Z in the editor, after the editor has had the key. The editor's own undo stops at a replacement
 * of the files, and `undo` takes that back whole.
 */
export function useUndoKey(undo: () => void): void {
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", ({ key, ctrlKey, metaKey, shiftKey, target }) => {
      const isUndo = key.toLowerCase() === "z" && (ctrlKey || metaKey) && !shiftKey;
      if (isUndo && target instanceof Element && target.matches(".cm-content")) undo();
    }, { signal: listening.signal });
    return (): void => listening.abort();
  }, []);
}
