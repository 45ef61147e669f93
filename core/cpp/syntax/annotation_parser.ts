/**
 * Parses `UPROPERTY(...)`, `UFUNCTION(...)` and the other macros that the Unreal Header Tool reads. Specifiers are only
 * recorded here; the host decides what they mean.
 */
import { Cursor } from "./cursor.ts";
import type { Token } from "./lexer.ts";
import type { Annotation } from "./tree.ts";

export const ANNOTATION_MACROS: readonly string[] = [
  "UPROPERTY",
  "UFUNCTION",
  "USTRUCT",
  "UCLASS",
  "UENUM",
  "UINTERFACE",
];

export function parseAnnotation(outer: Cursor): Annotation | undefined {
  if (!ANNOTATION_MACROS.includes(outer.peek().text)) return undefined;
  const at = outer.next();
  const cursor = new Cursor(outer.group("("));
  const specifiers = new Map<string, { value: string; at: Token }>();
  while (!cursor.atEnd) {
    if (cursor.accept(",")) continue;
    const name = cursor.next();
    let value = "";
    if (cursor.accept("=")) {
      value = cursor.peek().text.replace(/^"|"$/g, "");
      cursor.until(",");
    } else if (cursor.is("(")) cursor.group();
    specifiers.set(name.text.toLowerCase(), { value, at: name });
    if (!cursor.atEnd) cursor.expect(",");
  }
  return { at, specifiers };
}
