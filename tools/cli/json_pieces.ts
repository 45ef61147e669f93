/** Writes JSON a piece at a time, since a long run's trace is more than one string can hold. */

/** Values this deep are written whole. A trace's lists that grow with the run all lie above it. */
const WHOLE_DEPTH = 6;
/** The items of a longer list are written whole, which is far faster than walking them. */
const MAX_WALKED_ITEMS = 256;

/** The text of `JSON.stringify(value)`, for plain data in which an iterator may stand for an array. */
export function* jsonPieces(value: unknown, depth = 0): Generator<string> {
  if (typeof value !== "object" || value === null || depth >= WHOLE_DEPTH || "toJSON" in value) {
    yield JSON.stringify(value) ?? "null";
  } else if (Array.isArray(value) || value instanceof Iterator) {
    const isShort = Array.isArray(value) && value.length <= MAX_WALKED_ITEMS;
    let separator = "";
    yield "[";
    for (const item of value) {
      yield separator;
      yield* jsonPieces(item, isShort ? depth + 1 : WHOLE_DEPTH);
      separator = ",";
    }
    yield "]";
  } else {
    let separator = "";
    yield "{";
    for (const [key, member] of Object.entries(value)) {
      if (member === undefined) continue;
      yield `${separator}${JSON.stringify(key)}:`;
      yield* jsonPieces(member, depth + 1);
      separator = ",";
    }
    yield "}";
  }
}
