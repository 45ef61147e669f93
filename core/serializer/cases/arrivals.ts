/**
 * Compares members of two structs, for the `arrives` and `keeps` of a lesson's case. The tolerance applies only to
 * numbers, and never to an array's length.
 */
import { type Phrase, phrase } from "../../net/trace/phrases.ts";
import { formatValue, type JsonObject, type Leaf, leavesOf, type ValueShape } from "../../unreal/without_world.ts";
import { memberAt, shapeAt } from "./case_values.ts";

export interface Difference {
  readonly path: string;
  readonly before: string;
  readonly after: Phrase;
  /** How far off it was allowed to be. */
  readonly tolerance: number;
}

function agree(before: Leaf, after: Leaf | undefined, within: number): boolean {
  if (before.json === after?.json) return true;
  if (typeof before.json !== "number" || typeof after?.json !== "number") return false;
  return Math.abs(before.json - after.json) <= within;
}

/** The first innermost value under `paths` that differs between two whole structs. */
export function firstDifference(
  root: ValueShape,
  paths: readonly string[],
  before: JsonObject,
  after: JsonObject,
  within = 0,
): Difference | undefined {
  for (const member of paths) {
    const shape = shapeAt(root, member);
    const [wanted, found] = [before, after].map((json) => leavesOf(shape, memberAt(json, member), member));
    for (const [path, leaf] of wanted) {
      const other = found.get(path);
      const isNumber = leaf.shape.kind === "float" || leaf.shape.kind === "integer";
      const tolerance = isNumber && !path.endsWith(".Num") ? within : 0;
      if (agree(leaf, other, tolerance)) continue;
      return {
        path,
        tolerance,
        before: formatValue(leaf.shape, leaf.json),
        after: other ? formatValue(other.shape, other.json) : phrase("nothing"),
      };
    }
  }
  return undefined;
}
