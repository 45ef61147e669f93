/**
 * An engine property or RPC that is marked `__IfNamed = "WordA WordB"` is replicated only in a program that has one of
 * those words, which are regular expressions. A program that could not observe it pays no bits for it, and
 * its handles and field indices stay small.
 */
import type { Annotation } from "../../cpp/mod.ts";

export class OptionalMembers {
  private readonly verdicts = new Map<string, boolean>();

  /** `texts` are the program's files and the scenario's steps. */
  constructor(private readonly texts: readonly string[]) {}

  includes(annotation: Annotation | undefined): boolean {
    const words = annotation?.specifiers.get("__ifnamed")?.value;
    if (words === undefined) return true;
    if (!this.verdicts.has(words)) {
      const pattern = new RegExp(`\\b(${words.replaceAll(" ", "|")})(_Implementation)?\\b`);
      this.verdicts.set(words, this.texts.some((text) => pattern.test(text)));
    }
    return this.verdicts.get(words)!;
  }
}
