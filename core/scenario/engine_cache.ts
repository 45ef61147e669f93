import type { SourceFile } from "../cpp/mod.ts";
import { Engine, type EngineOptions } from "../unreal/mod.ts";

/**
 * Keeps the last compiled program for the next run of the same code, as checking it costs more than a short run.
 * Warnings are raised only once for each program, so this is for runs that need just a verdict.
 */
export class EngineCache {
  private kept:
    | { readonly files: readonly SourceFile[]; readonly settings: string; readonly engine: Engine }
    | undefined;

  /** `RELIABLE_BUFFER` is a constant, so it is a part of the program. */
  take(files: readonly SourceFile[], options: EngineOptions, reliableBuffer: number): Engine {
    const settings = JSON.stringify([options, reliableBuffer]);
    const { kept } = this;
    const isSame = kept?.settings === settings && kept.files.length === files.length &&
      kept.files.every(({ name, text }, index) => name === files[index].name && text === files[index].text);
    if (!isSame) {
      this.discard();
      this.kept = { files, settings, engine: new Engine(files, () => {}, options) };
    }
    this.kept!.engine.leave();
    return this.kept!.engine;
  }

  /** For when the runs are over, or one has failed and left the program half checked. */
  discard(): void {
    this.kept?.engine.program.release();
    this.kept = undefined;
  }
}
