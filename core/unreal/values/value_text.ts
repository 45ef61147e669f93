/**
 * Shows a value's JSON as one line of text, or as its innermost values by path. It needs no program, so a page can use
 * it.
 */
import { joinLabel } from "../../wire/mod.ts";
import type { Json, JsonObject, ValueShape } from "./value_shapes.ts";

export const MAX_ELEMENTS_SHOWN = 12;

/** The contents of an instanced struct, whose members its shape cannot list. */
function isInstanced(shape: ValueShape & { kind: "struct" }, json: Json): boolean {
  return shape.members.length === 0 && "$type" in (json as JsonObject);
}

/** A value on one line, much as a debugger would show it. Each array is cut after `maxElements`. */
export function formatValue(shape: ValueShape, json: Json, maxElements: number = MAX_ELEMENTS_SHOWN): string {
  if (json === null) return shape.kind === "optional" ? "unset" : "null";
  switch (shape.kind) {
    case "text":
      return JSON.stringify(json);
    case "enum":
      return shape.enumerators.find(({ value }) => value === json)?.name ?? `${json}`;
    case "object":
      return typeof json === "number" ? `object #${json}` : `${json}`;
    case "struct":
      if (isInstanced(shape, json)) return JSON.stringify(json);
      return `{${
        shape.members.map(({ name, shape: inner }) =>
          `${name}: ${formatValue(inner, (json as JsonObject)[name], maxElements)}`
        )
          .join(", ")
      }}`;
    case "array": {
      const items = json as readonly Json[];
      const rest = items.length > maxElements ? `, and ${items.length - maxElements} more` : "";
      return `[${
        items.slice(0, maxElements).map((item) => formatValue(shape.element, item, maxElements)).join(", ")
      }${rest}]`;
    }
    case "optional":
      return formatValue(shape.inner, json, maxElements);
    default:
      return `${json}`;
  }
}

export interface Leaf {
  readonly shape: ValueShape;
  readonly json: Json;
}

const COUNT: ValueShape = { kind: "integer", typeName: "int32", min: "0", max: "2147483647" };

/** The innermost values, by path. A `TArray` also has its `Num`. */
export function leavesOf(
  shape: ValueShape,
  json: Json,
  path = "",
  leaves: Map<string, Leaf> = new Map(),
): Map<string, Leaf> {
  if (shape.kind === "struct" && !isInstanced(shape, json)) {
    for (const { name, shape: inner } of shape.members) {
      leavesOf(inner, (json as JsonObject)[name], joinLabel(path, name), leaves);
    }
  } else if (shape.kind === "array") {
    const items = json as readonly Json[];
    if (shape.length === undefined) leaves.set(joinLabel(path, "Num"), { shape: COUNT, json: items.length });
    items.forEach((item, index) => leavesOf(shape.element, item, `${path}[${index}]`, leaves));
  } else if (shape.kind === "optional" && json !== null) leavesOf(shape.inner, json, path, leaves);
  else leaves.set(path, { shape, json });
  return leaves;
}
