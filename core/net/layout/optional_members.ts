/**
 * Leaves out engine properties and RPCs that a program cannot observe, so that they cost it no bits and its handles
 * stay small. A member marked `__IfNamed = "WordA WordB"` is replicated only if the program has one of those words,
 * which are regular expressions.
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
