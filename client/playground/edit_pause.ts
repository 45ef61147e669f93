import type { SourceFile } from "../../core/cpp/mod.ts";

/** More characters than this take longer to index than the gap between two keys. */
const QUICK_LENGTH = 100_000;
const PAUSE_MS = 400;

/** Decides how long a run waits for the typing to pause. Only an edit to a large workspace waits at all. */
export class EditPause {
  private files?: readonly SourceFile[];

  msBefore(files: readonly SourceFile[]): number {
    const isEdit = this.files?.length === files.length && this.files !== files;
    this.files = files;
    return isEdit && files.reduce((length, { text }) => length + text.length, 0) > QUICK_LENGTH ? PAUSE_MS : 0;
  }
}
