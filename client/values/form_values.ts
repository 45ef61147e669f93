import type { Json, JsonObject, ValueShape } from "../../core/unreal/values/value_shapes.ts";

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function asObject(value: Json | undefined): JsonObject {
  return isObject(value) ? value : {};
}

/** `given` over `defaults`, as the core applies it, and without members that the struct no longer has. */
export function withDefaults(shape: ValueShape, defaults: Json | undefined, given: Json | undefined): Json {
  if (given === undefined) return defaults ?? null;
  switch (shape.kind) {
    case "struct":
      return Object.fromEntries(
        shape.members.map(({ name, shape }) => [
          name,
          withDefaults(shape, asObject(defaults)[name], asObject(given)[name]),
        ]),
      );
    case "array":
      return Array.isArray(given) ? given.map((item) => withDefaults(shape.element, shape.blank, item)) : given;
    case "optional":
      return given === null ? null : withDefaults(shape.inner, shape.blank, given);
    default:
      return given;
  }
}

/**
 * Parses a form field. Text that a JSON number cannot hold exactly stays text, and the core accepts it or says why not.
 */
export function parseField(kind: ValueShape["kind"], text: string): Json {
  if (kind === "text") return text;
  const trimmed = text.trim();
  if (kind === "object" && /^(|null|nullptr)$/.test(trimmed)) return null;
  if (!/^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(trimmed)) return trimmed;
  const number = Number(trimmed);
  return Math.abs(number) <= (kind === "float" ? Number.MAX_VALUE : Number.MAX_SAFE_INTEGER) ? number : trimmed;
}
