/**
 * Keeps the last compiled program for the next run of the same code, as a lesson's checks make many short runs. A
 * program raises its warnings only once, so the cache drops them, and is only for runs that need just a verdict.
 */
import type { SourceFile } from "../cpp/mod.ts";
import { Engine, type EngineOptions } from "../unreal/mod.ts";

export class EngineCache {
  private kept:
    | { readonly files: readonly SourceFile[]; readonly settings: string; readonly engine: Engine }
    | undefined;

  /**
   * Compiles anew if an argument differs. `reliableBuffer` counts, as C++ sees it as the constant `RELIABLE_BUFFER`.
   */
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

  /** The engine of the last run, unless that failed. */
  get engine(): Engine | undefined {
    return this.kept?.engine;
  }

  /** For when the runs are over, or one has failed and left the program half checked. */
  discard(): void {
    this.kept?.engine.program.release();
    this.kept = undefined;
  }
}
