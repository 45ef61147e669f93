/** The size in bits of a replicated value, by the rules that the simulator sends it with. */
import { CppError, type Field, type Location, type RecordType, type Type, zeroValue } from "../../cpp/mod.ts";
import {
  Archive,
  commandsFor,
  type Engine,
  hasTrait,
  isSentMember,
  StandInObjects,
  wrappedType,
} from "../../unreal/mod.ts";
import { BitWriter } from "../../wire/mod.ts";
import type { BitSize } from "../audit_result.ts";

/** The length in front of an array's elements. */
const ARRAY_LENGTH_BITS = 16;
const MAX_DEPTH = 16;

function total(sizes: readonly (BitSize | undefined)[]): BitSize | undefined {
  if (!sizes.every((size) => size !== undefined)) return undefined;
  if (sizes.length === 1) return sizes[0];
  const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);
  return {
    least: sum(sizes.map(({ least }) => least)),
    ...sizes.every(({ most }) => most !== undefined) && { most: sum(sizes.map(({ most }) => most!)) },
    ...sizes.some(({ isSampled }) => isSampled) && { isSampled: true },
  };
}

export class Sizes {
  /** `sample` fuzzes a struct's `NetSerialize`. */
  constructor(private readonly engine: Engine, private readonly sample: (record: RecordType) => BitSize | undefined) {}

  of(type: Type, at: Location, bitWidth?: number): BitSize | undefined {
    try {
      return this.measure(type, at, 0, bitWidth);
    } catch (error) {
      if (error instanceof CppError) return undefined;
      throw error;
    }
  }

  private measure(type: Type, at: Location, depth: number, bitWidth?: number): BitSize | undefined {
    const inner = (part: Type, width?: number): BitSize | undefined => this.measure(part, at, depth + 1, width);
    if (type.kind === "unknown" || depth > MAX_DEPTH) return undefined;
    if (type.kind === "array") return total(Array(type.length).fill(inner(type.element)));
    if (type.kind === "list") return { least: ARRAY_LENGTH_BITS, perElement: inner(type.element) };
    if (type.kind !== "record") return this.measureScalar(type, at, bitWidth);
    const wrapped = wrappedType(type);
    if (wrapped) {
      return wrapped.kind === "text"
        ? this.measureScalar(wrapped, at, undefined, type.name === "FName")
        : inner(wrapped);
    }
    const isKnownStruct = type.annotation?.at.text === "USTRUCT" && !type.lineage().some(({ missing }) => missing);
    if (!isKnownStruct || hasTrait(this.engine, type, "WithNetDeltaSerializer")) return undefined;
    if (hasTrait(this.engine, type, "WithNetSerializer")) return this.sample(type);
    return total(type.fields.filter(isSentMember).map((field: Field) => inner(field.declared.type, field.bitWidth)));
  }

  /** Writes a zero. A number always takes that many bits, and a string or a reference at least that many. */
  private measureScalar(type: Type, at: Location, bitWidth?: number, isName = false): BitSize | undefined {
    const [command] = commandsFor(this.engine, type, { path: [], label: "", at, bitWidth, isName });
    if (command.kind !== "value") return undefined;
    const writer = new BitWriter(false);
    command.serialize(
      new Archive(this.engine, writer, new StandInObjects(this.engine)),
      isName ? "None" : zeroValue(type),
    );
    const least = writer.position;
    return type.kind === "text" || type.kind === "pointer" ? { least } : { least, most: least };
  }
}
