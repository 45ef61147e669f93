import { type Diagnostic, diagnostic } from "../../cpp/mod.ts";
import { formatValue, type Json, type JsonObject, leavesOf } from "../../unreal/mod.ts";
import type { Span } from "../../wire/mod.ts";
import type { SerializerBench } from "../bench/serializer_bench.ts";
import { busyValue } from "../bench/value_generator.ts";
import { placeOf } from "./places.ts";

const BUSY_VARIANTS = [0, 1, 2, 3];

/** What a receiver holds after loading `value`, or `undefined` if that trip goes wrong. */
function receive(
  bench: SerializerBench,
  value: JsonObject,
  into?: JsonObject,
): { received: JsonObject; spans: readonly Span[] } | undefined {
  return bench.probe(() => {
    const { bits } = bench.save(value);
    const { value: loaded, reader } = bench.load(bits, into);
    return reader.error || reader.bitsLeft > 0 ? undefined : { received: bench.read(loaded), spans: bits.spans };
  });
}

function same(first: Json | undefined, second: Json | undefined): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

function topMember(path: string): string {
  return path.split(/[.[]/)[0];
}

/** Finds members whose value after loading depends on what the receiver held before. */
export class StaleFieldFinder {
  /** States that a receiver can really be left in by an earlier update. */
  private readonly earlier: { received: JsonObject; spans: readonly Span[] }[];
  private readonly defaults: JsonObject;

  constructor(private readonly bench: SerializerBench) {
    this.defaults = bench.read(bench.build());
    this.earlier = BUSY_VARIANTS.flatMap((variant) =>
      receive(bench, busyValue(bench.codec.shape, variant) as JsonObject) ?? []
    );
  }

  /** With no `into`, tries states of its own, and lets pass a member that a correctly received flag marks as unused. */
  find(value: JsonObject, into?: JsonObject): Diagnostic[] {
    if (into) return this.findAgainst(value, into, false);
    return this.earlier.map(({ received }) => this.findAgainst(value, received, true)).find((found) =>
      found.length > 0
    ) ?? [];
  }

  findAgainst(value: JsonObject, into: JsonObject, excuseGuarded: boolean): Diagnostic[] {
    const { bench } = this;
    const [fresh, used] = [receive(bench, value)?.received, receive(bench, value, into)?.received];
    if (!fresh || !used || same(fresh, used)) return [];
    const held = bench.read(bench.build(into));
    const history = [...this.earlier, receive(bench, into) ?? []].flat();
    const leaves = (json: JsonObject): ReturnType<typeof leavesOf> => leavesOf(bench.codec.shape, json);
    const [freshLeaves, usedLeaves, sentLeaves, blankLeaves] = [
      fresh,
      used,
      bench.read(bench.build(value)),
      this.defaults,
    ].map(leaves);
    const historyLeaves = history.map(({ received }) => leaves(received));
    const found = new Map<string, Diagnostic>();
    for (const path of new Set([...freshLeaves.keys(), ...usedLeaves.keys()])) {
      const member = topMember(path);
      const [wanted, kept] = [freshLeaves.get(path), usedLeaves.get(path)];
      if (found.has(member) || same(wanted?.json, kept?.json) || same(sentLeaves.get(path)?.json, kept?.json)) continue;
      // A member that the serializer never sets is not its business.
      const setter = historyLeaves.findIndex((state) => !same(state.get(path)?.json, blankLeaves.get(path)?.json));
      if (setter < 0 || this.isEngines(member) || (excuseGuarded && this.isGuarded(member, value, held, fresh, used))) {
        continue;
      }
      const [before, after] = [wanted, kept].map((leaf) => leaf ? formatValue(leaf.shape, leaf.json) : "nothing");
      const message =
        `${path} depends on what the receiver held before: a new struct gets ${before}, but one that had an ` +
        `earlier value ends up with ${after}. A property is loaded into its existing value, so that client stays wrong. ` +
        `When loading, assign ${member} on every path, or reset the struct first.`;
      const span = history[setter].spans.find(({ label }) => topMember(label) === member);
      found.set(
        member,
        diagnostic("warning", "stale-field", message, placeOf(span, bench.record.field(member)!.declaration.at)),
      );
    }
    return [...found.values()];
  }

  /** What the engine's own structs leave behind is not the reader's to mend. */
  private isEngines(member: string): boolean {
    const { owner, declared: { type } } = this.bench.record.field(member)!;
    return owner.isEngine || (type.kind === "record" && type.name === "FRepMovement");
  }

  /** Whether flags or enums arrived correctly, and setting one or all of them back would have sent `member`. `into` is whole. */
  private isGuarded(member: string, value: JsonObject, into: JsonObject, fresh: JsonObject, used: JsonObject): boolean {
    const { shape } = this.bench.codec;
    const guards = (shape.kind === "struct" ? shape.members : []).filter(({ name, shape: { kind } }) =>
      /^(bool|enum|integer)$/.test(kind) && name !== member && same(fresh[name], used[name]) &&
      !same(fresh[name], into[name])
    ).map(({ name }) => name);
    const flags = Object.keys(into).filter((name) =>
      into[name] === true && name !== member && !same(fresh[name], into[name])
    );
    // A flag inside the part that a guard switches off is stale itself, and harmlessly so.
    return guards.some((guard) =>
      [[guard], [guard, ...flags]].some((names, index) => {
        const unguarded = { ...value, ...Object.fromEntries(names.map((name) => [name, into[name]])) };
        if (index === 1 && this.isSettled(member, { ...unguarded, [guard]: fresh[guard] }, into)) return false;
        return this.isSettled(member, unguarded, into);
      })
    );
  }

  /** Whether `member` comes out the same in a fresh struct and in `into`. */
  private isSettled(member: string, value: JsonObject, into: JsonObject): boolean {
    const [fresh, used] = [receive(this.bench, value), receive(this.bench, value, into)];
    return fresh !== undefined && same(fresh.received[member], used?.received[member]);
  }
}
