/**
 * The finding `stale-field`. Unreal loads a property into the value that the client already holds, so a member that
 * loading skips keeps its old value. A member is reported only after the same bits have given two different results, in
 * a new struct and in a used one.
 */
import { type Diagnostic, diagnostic } from "../../cpp/mod.ts";
import { formatValue, type Json, type JsonObject, leavesOf, type ValueShape } from "../../unreal/without_world.ts";
import type { Span } from "../../wire/mod.ts";
import type { SerializerBench } from "../bench/serializer_bench.ts";
import { busyValue } from "../bench/value_generator.ts";
import { placeOf } from "./places.ts";
import { isRefused } from "./stream_faults.ts";

const BUSY_VARIANTS = [0, 1, 2, 3];
const GUARD_KINDS: readonly ValueShape["kind"][] = ["bool", "enum", "integer", "object"];

interface Reception {
  readonly received: JsonObject;
  readonly spans: readonly Span[];
  readonly isRefused: boolean;
}

/** What a receiver holds after loading `value`, or `undefined` if the round trip goes wrong. */
function receive(
  bench: SerializerBench,
  value: JsonObject,
  into?: JsonObject,
): Reception | undefined {
  return bench.probe(() => {
    const saved = bench.save(value);
    const loaded = bench.load(saved.bits, into);
    if (loaded.reader.error || loaded.reader.bitsLeft > 0) return undefined;
    return { received: bench.read(loaded.value), spans: saved.bits.spans, isRefused: isRefused(saved, loaded) };
  });
}

function same(first: Json | undefined, second: Json | undefined): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

function topMember(path: string): string {
  return path.split(/[.[]/)[0];
}

export class StaleFieldFinder {
  /** States that a receiver can really be left in by an earlier update. */
  private readonly earlier: Reception[];
  private readonly defaults: JsonObject;

  constructor(private readonly bench: SerializerBench) {
    this.defaults = bench.read(bench.build());
    this.earlier = BUSY_VARIANTS.flatMap((variant) =>
      receive(bench, busyValue(bench.codec.shape, variant) as JsonObject) ?? []
    );
  }

  /** With no `into`, this tries each of the `earlier` states, and excuses guarded members. */
  find(value: JsonObject, into?: JsonObject): Diagnostic[] {
    if (into) return this.findAgainst(value, into, false);
    return this.earlier.map(({ received }) => this.findAgainst(value, received, true)).find((found) =>
      found.length > 0
    ) ?? [];
  }

  /** With `excuseGuarded`, a member is not reported if a flag that arrived correctly marks it as unused. */
  findAgainst(value: JsonObject, into: JsonObject, excuseGuarded: boolean): Diagnostic[] {
    const { bench } = this;
    const reception = receive(bench, value);
    const fresh = reception?.isRefused ? undefined : reception?.received;
    const used = receive(bench, value, into)?.received;
    if (!fresh || !used || same(fresh, used)) return [];
    const held = bench.read(bench.build(into));
    const history = [...this.earlier, receive(bench, into) ?? []].flat();
    const leaves = (json: JsonObject): ReturnType<typeof leavesOf> => leavesOf(bench.codec.shape, json);
    const freshLeaves = leaves(fresh);
    const usedLeaves = leaves(used);
    const sentLeaves = leaves(bench.read(bench.build(value)));
    const blankLeaves = leaves(this.defaults);
    const historyLeaves = history.map(({ received }) => leaves(received));
    const found = new Map<string, Diagnostic>();
    for (const path of new Set([...freshLeaves.keys(), ...usedLeaves.keys()])) {
      const member = topMember(path);
      const wanted = freshLeaves.get(path);
      const kept = usedLeaves.get(path);
      if (found.has(member) || same(wanted?.json, kept?.json) || same(sentLeaves.get(path)?.json, kept?.json)) continue;
      // `setter` is an earlier update that set this member. If there is none, the member is simply never sent.
      const setter = historyLeaves.findIndex((state) => !same(state.get(path)?.json, blankLeaves.get(path)?.json));
      if (
        setter < 0 || this.belongsToEngine(member) ||
        (excuseGuarded && this.isGuarded(member, value, held, fresh, used))
      ) {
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

  /** Whether the engine's own serializer handles `member`, so that the user cannot change what goes stale in it. */
  private belongsToEngine(member: string): boolean {
    const { owner, declared: { type } } = this.bench.record.field(member)!;
    return owner.isEngine || (type.kind === "record" && type.name === "FRepMovement");
  }

  /**
   * Whether `member` has a guard: a bool, enum, integer or object that arrived correctly, and that would have made the
   * serializer send `member` had it kept its value in `into`. `into` must hold every member.
   */
  private isGuarded(member: string, value: JsonObject, into: JsonObject, fresh: JsonObject, used: JsonObject): boolean {
    const { shape } = this.bench.codec;
    const guards = (shape.kind === "struct" ? shape.members : []).filter(({ name, shape: { kind } }) =>
      GUARD_KINDS.includes(kind) && name !== member && same(fresh[name], used[name]) &&
      !same(fresh[name], into[name])
    ).map(({ name }) => name);
    const others = Object.keys(into).filter((name) => name !== member);
    const flags = others.filter((name) => into[name] === true && !same(fresh[name], into[name]));
    const withOldValues = (names: readonly string[]): JsonObject => ({
      ...value,
      ...Object.fromEntries(names.map((name) => [name, into[name]])),
    });
    return guards.some((guard) => {
      if (this.isSettled(member, withOldValues([guard]), into)) return true;
      // The part that the guard switches off may hold conditions of its own, which are stale too, and harmlessly so.
      // They are set back with the guard, which counts only if they alone would not have sent `member`.
      return [flags, others].some((names) => {
        const unguarded = withOldValues([guard, ...names]);
        return !this.isSettled(member, { ...unguarded, [guard]: fresh[guard] }, into) &&
          this.isSettled(member, unguarded, into);
      });
    });
  }

  /** Whether `member` comes out the same in a fresh struct and in `into`. */
  private isSettled(member: string, value: JsonObject, into: JsonObject): boolean {
    const fresh = receive(this.bench, value);
    const used = receive(this.bench, value, into);
    return fresh !== undefined && same(fresh.received[member], used?.received[member]);
  }
}
