/**
 * Puts back the inner braces that C++ lets an initialiser leave out. The rest of the checker can then pair each item of
 * a list with one element or member.
 */
import { isPlainData } from "./construction.ts";
import { findConversion } from "./conversions.ts";
import type { Argument, BracedList } from "./ir.ts";
import type { Scope } from "./scope.ts";
import type { Declared, Type } from "./types.ts";

/** The element or member at `index`, if `type` is made part by part and has that many. */
function partOf(type: Type, index: number): Declared | undefined {
  if (type.kind === "array") return type.length === 0 || index < type.length ? { type: type.element } : undefined;
  return type.kind === "record" && isPlainData(type) ? type.fields.at(index)?.declared : undefined;
}

/** Puts back the braces that C++ lets one leave out, as in `int32 Grid[2][2] = {1, 2, 3, 4}`. */
export function withInnerBraces(scope: Scope, list: BracedList, type: Type): BracedList {
  if (list.designators.some(Boolean)) return list;
  let next = 0;
  const gather = (whole: Type): Argument[] => {
    const items: Argument[] = [];
    while (next < list.items.length) {
      const part = partOf(whole, items.length);
      const item = list.items[next];
      if (!part) break;
      const opens = item.kind !== "braced" && !part.reference && partOf(part.type, 0) &&
        !findConversion(scope, item, part);
      items.push(
        opens ? { kind: "braced", items: gather(part.type), designators: [], at: item.at } : list.items[next++],
      );
    }
    return items;
  };
  return { ...list, items: [...gather(type), ...list.items.slice(next)] };
}
