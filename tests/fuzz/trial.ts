import assert from "node:assert/strict";
import type { Diagnostic } from "../../core/cpp/mod.ts";

/** One input. `accepts` says whether it was found sound, and throws for anything but a proper refusal. */
export interface Trial {
  readonly shown: string;
  accepts(): boolean;
}

/** Whether there is no error. It throws if a message shows a bug of ours. */
export function ranWell({ diagnostics }: { readonly diagnostics: readonly Diagnostic[] }) {
  for (const { message } of diagnostics) assert.doesNotMatch(message, /recurses too deeply|\[object /);
  return diagnostics.every(({ severity }) => severity !== "error");
}
