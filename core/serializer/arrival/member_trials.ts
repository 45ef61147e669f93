/**
 * Sends a struct with one member changed, and sees what that does to the bits and to the member that arrives. A member
 * that does not move the bits is left out there, which is how a flag's work is told from a bug.
 */
import type { Json, JsonObject } from "../../unreal/without_world.ts";
import { toHex } from "../../wire/mod.ts";
import type { SerializerBench } from "../bench/serializer_bench.ts";
import { realEnumerators } from "../bench/value_generator.ts";
import { type Member, valueAt, withValueAt } from "./members.ts";
import { boundsOf, fitted } from "./number_range.ts";

export interface Trial {
  /** As the member holds it, which for a `float` is not quite what was asked for. */
  readonly sent: Json;
  readonly received: Json | undefined;
  readonly bits: string;
}

/** Every value of a bool or an enum, and a few of any other type. */
function probesOf({ shape }: Member): Json[] {
  switch (shape.kind) {
    case "bool":
      return [true, false];
    case "enum":
      return [...new Set(realEnumerators(shape).map(({ value }) => value))];
    case "integer":
    case "float":
      return fitted(shape, [0, 0.123456, 0.73, 2, 3, 45.3, 100, -1234.56, ...boundsOf(shape)]);
    case "object":
      return [400, 402];
    default:
      return ["A", "B"];
  }
}

export class MemberTrials {
  readonly probes: readonly Json[];

  constructor(private readonly bench: SerializerBench, readonly member: Member) {
    this.probes = probesOf(member);
  }

  /** Gives `undefined` if the value is refused or the trip goes wrong, which the fuzzer reports for itself. */
  send(context: JsonObject, value: Json, into?: JsonObject): Trial | undefined {
    const { bench, member: { keys } } = this;
    return bench.probe(() => {
      const saved = bench.save(withValueAt(context, keys, value));
      if (!saved.succeeded || saved.archive.stream.error !== undefined) return undefined;
      const { value: loaded, reader, succeeded } = bench.load(saved.bits, into, false);
      if (!succeeded || reader.error !== undefined || reader.bitsLeft > 0) return undefined;
      return {
        sent: valueAt(bench.read(saved.value), keys) ?? value,
        received: valueAt(bench.read(loaded), keys),
        bits: `${saved.bits.bitCount} ${toHex(saved.bits.bytes)}`,
      };
    });
  }

  sendProbes(context: JsonObject): Trial[] {
    return this.probes.flatMap((value) => this.send(context, value) ?? []);
  }
}

/** How many different things the sender wrote. With one the member is left out, and with two it may be only a flag. */
export function countPatterns(trials: readonly Trial[]): number {
  return new Set(trials.map(({ bits }) => bits)).size;
}
