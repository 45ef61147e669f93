/**
 * Compares the sender's and the receiver's struct, one innermost member at a time, and tells quantization from loss.
 * Only a floating-point member that is close to what was sent counts as rounded.
 */
import { formatValue, type Json, type Leaf, leavesOf, type ValueShape } from "../unreal/without_world.ts";
import type { Span } from "../wire/mod.ts";
import type { MemberComparison } from "./serializer_result.ts";

/** How far a floating-point member is off, if the difference is one that rounding explains. */
function roundingError(path: string, before: Leaf, after: Leaf, carried: Span | undefined): number | undefined {
  if (before.shape.kind !== "float" || typeof before.json !== "number" || typeof after.json !== "number") {
    return undefined;
  }
  const difference = Math.abs(before.json - after.json);
  const isAngle = /(^|\.)(Pitch|Yaw|Roll)$/.test(path);
  const error = isAngle ? Math.min(difference % 360, 360 - difference % 360) : difference;
  // A field that carried the member is known to have delivered it; otherwise only a small error is taken for rounding.
  const arrived = carried !== undefined || (after.json !== 0 && error <= Math.abs(before.json) * 0.05);
  const isClose = error <= Math.max(1, Math.abs(before.json) * 0.05);
  return arrived && isClose ? Number(error.toPrecision(3)) : undefined;
}

/** `spans` are the fields that the receiver read. */
export function compareMembers(
  shape: ValueShape,
  sent: Json,
  received: Json,
  spans: readonly Span[],
): MemberComparison[] {
  const sentLeaves = leavesOf(shape, sent);
  const receivedLeaves = leavesOf(shape, received);
  // A compressed rotator sends only the flag `HasYaw` for an axis that rounds to zero, so the flag stands for the axis.
  const byLabel = new Map(spans.map((span) => [span.label.replace(/Has(Pitch|Yaw|Roll)$/, "$1"), span]));
  return [...new Set([...sentLeaves.keys(), ...receivedLeaves.keys()])].map((path): MemberComparison => {
    const before = sentLeaves.get(path);
    const after = receivedLeaves.get(path);
    const [sentText, receivedText] = [before, after].map((leaf) =>
      leaf ? formatValue(leaf.shape, leaf.json) : "absent"
    );
    const comparison = { path, sent: sentText, received: receivedText };
    if (sentText === receivedText) return { ...comparison, status: "same" };
    const error = before && after && roundingError(path, before, after, byLabel.get(path));
    return error === undefined ? { ...comparison, status: "different" } : { ...comparison, status: "rounded", error };
  });
}
