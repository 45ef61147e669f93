/**
 * Remembers what the fuzzed values showed of each member. The survey then changes one member at a time in these values,
 * so that it also looks behind the flags that a member is sent under.
 */
import type { Json, JsonObject } from "../../unreal/without_world.ts";
import type { Span } from "../../wire/mod.ts";
import { eachValue, type Keys, pathOf, valueAt } from "./members.ts";
import { distance } from "./number_range.ts";

const MAX_PATHS = 6;
const MAX_WITNESSES = 3;
/** A longer value is slow to send again and again. */
const MAX_WITNESS_BITS = 6000;

/** The parts of a round trip that are looked at. */
interface Trip {
  readonly sent: JsonObject;
  readonly received: JsonObject;
  readonly spans: readonly Span[];
  readonly bitCount: number;
}

/** A number that arrived changed. `value` is the whole struct that was sent. */
export interface Miss {
  readonly value: JsonObject;
  readonly keys: Keys;
  readonly sent: number;
  readonly received: number;
}

export class MemberSightings {
  /** The values that arrived intact, up to a few hundred. */
  readonly arrived: Set<Json> = new Set();
  /** The values that the receiver ended up with, whatever was sent. Two are enough to show that it varies. */
  readonly received: Set<Json> = new Set();
  /** Structs in which the member arrived as some new value. */
  readonly arrivedIn: JsonObject[] = [];
  /** Structs in which it did not arrive intact. */
  readonly changedIn: JsonObject[] = [];
  /** The worst miss on each path through the serializer, as a plain number and as an angle. */
  readonly misses: Map<string, Miss> = new Map();
}

export class Sightings {
  /** Each `file:line` that wrote a field. */
  readonly linesRun: Set<string> = new Set();
  private readonly byCodePath = new Map<string, JsonObject>();
  private readonly byMember = new Map<string, MemberSightings>();

  of(path: string): MemberSightings {
    if (!this.byMember.has(path)) this.byMember.set(path, new MemberSightings());
    return this.byMember.get(path)!;
  }

  /** The structs in which to try a member. */
  contextsFor(path: string): JsonObject[] {
    const { arrivedIn, changedIn } = this.of(path);
    return [...new Set([...arrivedIn, ...this.byCodePath.values(), ...changedIn])];
  }

  add({ sent: value, received: whole, spans, bitCount }: Trip, codePath: string): void {
    const isShort = bitCount <= MAX_WITNESS_BITS || this.byCodePath.size === 0;
    if (isShort && this.byCodePath.size < MAX_PATHS && !this.byCodePath.has(codePath)) {
      this.byCodePath.set(codePath, value);
    }
    for (const { file, line } of spans) this.linesRun.add(`${file}:${line}`);
    eachValue(value, (keys, sent) => {
      const seen = this.of(pathOf(keys));
      const received = valueAt(whole, keys);
      if (received !== undefined && seen.received.size < MAX_WITNESSES && !seen.received.has(received)) {
        seen.received.add(received);
        // What arrived is consistent, as a direction is of unit length, where a made-up value is not.
        if (isShort) seen.arrivedIn.push(whole);
      }
      if (received === sent) return void (seen.arrived.size < 300 && seen.arrived.add(sent));
      if (isShort && seen.changedIn.length < MAX_WITNESSES) seen.changedIn.push(value);
      if (typeof sent !== "number" || typeof received !== "number") return;
      for (const period of [Infinity, 360]) {
        const worst = seen.misses.get(`${period} ${codePath}`);
        if (worst && distance(worst.sent, worst.received, period) >= distance(sent, received, period)) continue;
        seen.misses.set(`${period} ${codePath}`, { value, keys, sent, received });
      }
    });
  }
}
