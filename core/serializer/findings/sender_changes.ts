/**
 * The finding `sender-changed`. Unreal saves the server's own struct, once for each connection, so what saving assigns
 * changes the game. Rounding a member in place, or clearing one that is left out, settles at once and is not reported.
 */
import { type Diagnostic, diagnostic } from "../../cpp/mod.ts";
import { formatValue, type Json, type JsonObject, type Leaf, leavesOf } from "../../unreal/without_world.ts";
import type { Saved, SerializerBench } from "../bench/serializer_bench.ts";

/** Floats that are this close, as a share of their size, differ only by arithmetic. */
const FLOAT_NOISE = 1e-4;

function differ(first: Leaf | undefined, second: Leaf | undefined): boolean {
  if (first?.shape.kind !== "float" || typeof first.json !== "number" || typeof second?.json !== "number") {
    return JSON.stringify(first?.json) !== JSON.stringify(second?.json);
  }
  return Math.abs(first.json - second.json) > FLOAT_NOISE * Math.max(Math.abs(first.json), 0.01);
}

export function findSenderChanges(bench: SerializerBench, saved: Saved): Diagnostic[] {
  const [sent, once] = [saved.value, saved.afterSaving].map((value) => bench.read(value));
  if (JSON.stringify(sent) === JSON.stringify(once)) return [];
  const states = bench.probe((): JsonObject[] => {
    const second = bench.save(once);
    const twice = bench.read(second.afterSaving);
    const [received, receivedNext] = [saved, second].map(({ bits }) => bench.read(bench.load(bits).value));
    return [sent, once, twice, bench.read(bench.save(twice).afterSaving), received, receivedNext];
  });
  if (!states) return [];
  const leaves = states.map((state: Json) => leavesOf(bench.codec.shape, state));
  for (const path of leaves[0].keys()) {
    const [before, first, second, third, received, receivedNext] = leaves.map((state) => state.get(path));
    const field = bench.record.field(path.split(/[.[]/)[0])!;
    // If the next receiver gets the same, the member is only bookkeeping, or the change does no harm.
    if (field.owner.isEngine || !differ(before, first) || !differ(received, receivedNext)) continue;
    const drifts = differ(first, second) && differ(second, third);
    if (!drifts && differ(before, received)) continue;
    const [from, to, next] = [before, first, second].map((leaf) =>
      leaf ? formatValue(leaf.shape, leaf.json) : "nothing"
    );
    const message = `Saving changes the sender's own ${path} from ${from} to ${to}` +
      `${drifts ? `, and the next send to ${next}` : ""}. The server's value goes wrong, and so does what the next ` +
      `client gets. Change ${field.name} only if Ar.IsLoading().`;
    return [diagnostic("warning", "sender-changed", message, field.declaration.at)];
  }
  return [];
}
