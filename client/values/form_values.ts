import type { Json, JsonObject, ValueShape } from "../../core/unreal/values/value_shapes.ts";

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function asObject(value: Json | undefined): JsonObject {
  return isObject(value) ? value : {};
}

function asList(value: Json | undefined): readonly Json[] {
  return Array.isArray(value) ? value : [];
}

/** Gives nothing for a value that was set for a member of another kind. */
function fitted(shape: ValueShape, given: Json | undefined): Json | undefined {
  if (given === undefined) return undefined;
  switch (shape.kind) {
    case "struct": {
      // A wrapper, such as a gameplay tag, can be given as its one member.
      if (!isObject(given)) return shape.members.length === 1 ? fitted(shape.members[0].shape, given) : undefined;
      // The shape does not describe a derived struct's members.
      if ("$type" in given) return given;
      return Object.fromEntries(shape.members.flatMap(({ name, shape }) => {
        const member = Object.hasOwn(given, name) ? fitted(shape, given[name]) : undefined;
        return member === undefined ? [] : [[name, member]];
      }));
    }
    case "array":
      if (!Array.isArray(given)) return undefined;
      return given.slice(0, shape.length).map((item) => fitted(shape.element, item) ?? shape.blank);
    case "optional":
      return given === null ? null : fitted(shape.inner, given);
    case "bool":
      return typeof given === "boolean" || given === 0 || given === 1 ? given : undefined;
    case "text":
      return typeof given === "string" ? given : undefined;
    case "enum": {
      const isNamed = shape.enumerators.some(({ name }) => name === String(given).split("::").at(-1));
      return isNamed || /^-?\d+$/.test(JSON.stringify(given).replaceAll('"', "")) ? given : undefined;
    }
    default:
      // A mistyped or too large number stays, so that the user is told and can mend it.
      if (given === null) return shape.kind === "object" ? null : undefined;
      return typeof given === "number" || typeof given === "string" ? given : undefined;
  }
}

/** The members of `given` that the struct still has, and that still are of the same kind. */
export function fittedMembers(shape: ValueShape, given: JsonObject | undefined): JsonObject | undefined {
  return given && asObject(fitted(shape, given));
}

/** What the form shows: `given` over `defaults`, as the core applies it. `given` must fit the shape. */
export function withDefaults(shape: ValueShape, defaults: Json | undefined, given: Json | undefined): Json {
  if (given === undefined) return defaults ?? null;
  switch (shape.kind) {
    case "struct": {
      const members = isObject(given) ? given : { [shape.members[0].name]: given };
      return Object.fromEntries(
        shape.members.map(({ name, shape }) => [name, withDefaults(shape, asObject(defaults)[name], members[name])]),
      );
    }
    case "array":
      return shape.length === undefined
        ? asList(given).map((item) => withDefaults(shape.element, shape.blank, item))
        : asList(defaults).map((item, index) => withDefaults(shape.element, item, asList(given)[index]));
    case "optional":
      return given === null ? null : withDefaults(shape.inner, shape.blank, given);
    default:
      return given;
  }
}

/** A new element or optional value. A struct's members are left unset, so that they follow the code. */
function added(shape: ValueShape, blank: Json): Json {
  return shape.kind === "struct" ? {} : blank;
}

/**
 * `given`, after the user has changed the form from `shown` to `changed`. Only what differs is added to it, so every
 * other member goes on following its default. The two share the objects that did not change.
 */
export function withChange(shape: ValueShape, given: Json | undefined, shown: Json, changed: Json): Json {
  switch (shape.kind) {
    case "struct": {
      const [before, after] = [asObject(shown), asObject(changed)];
      const members = shape.members.filter(({ name }) => before[name] !== after[name])
        .map(({ name, shape }) => [name, withChange(shape, asObject(given)[name], before[name], after[name])]);
      return { ...asObject(given), ...Object.fromEntries(members) };
    }
    case "array": {
      const [before, after] = [asList(shown), asList(changed)];
      const first = before.findIndex((item, index) => item !== after[index]);
      // A list is set whole. A C array is written over its defaults, so it is set only as far as it must be.
      const items = shape.length === undefined ? asList(given ?? shown) : before
        .slice(0, Math.max(first + 1, asList(given).length))
        .map((item, index) => asList(given)[index] ?? added(shape.element, item));
      if (after.length > before.length) return [...items, added(shape.element, shape.blank)];
      if (after.length < before.length) return items.toSpliced(first, 1);
      return first < 0
        ? items
        : items.with(first, withChange(shape.element, items[first], before[first], after[first]));
    }
    case "optional":
      if (changed === null) return null;
      return shown === null ? added(shape.inner, changed) : withChange(shape.inner, given ?? shown, shown, changed);
    default:
      return changed;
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
