/**
 * Rejects narrowing conversions in braces, such as `uint8{300}`.
 * Only what every compiler rejects is an error here.
 */
import { CppError } from "../diagnostics.ts";
import { convertNumber } from "./arithmetic.ts";
import { foldVariable } from "./constants.ts";
import type { Conversion } from "./conversions.ts";
import type { Argument } from "./ir.ts";
import type { Scope } from "./scope.ts";
import { type Type, typeName } from "./types.ts";

/**
 * Whether every compiler rejects `item` as a `type` in braces. g++ merely warns about an integer that is not a
 * constant.
 */
function narrows(scope: Scope, item: Argument, type: Type): boolean {
  if (item.kind === "braced" || type.kind !== "integer" || item.type === type) return false;
  if (item.type.kind === "float") return true;
  const known = item.type.kind === "integer" ? foldVariable(scope, item) : undefined;
  return known !== undefined && `${convertNumber(item.type, type)(known.value)}` !== `${known.value}`;
}

/** `conversion`, made to throw when applied if it narrows. Narrowing plays no part in choosing an overload. */
export function forbidNarrowing(
  scope: Scope,
  item: Argument,
  type: Type,
  conversion: Conversion | undefined,
): Conversion | undefined {
  return conversion && {
    rank: conversion.rank,
    apply: () => {
      if (!narrows(scope, item, type)) return conversion.apply();
      throw new CppError("type", `Braces do not narrow a value to ${typeName(type)}. Add a static_cast.`, item.at);
    },
  };
}
