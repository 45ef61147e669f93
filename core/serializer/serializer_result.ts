/**
 * The types of what `runSerializer` returns. They are plain JSON, which goes from the worker to the page and into the
 * output of `bits --json`, so a field keeps its name and meaning.
 */
import type { Diagnostic } from "../cpp/mod.ts";
import type { JsonObject, ValueShape } from "../unreal/values/value_shapes.ts";
import type { Span } from "../wire/mod.ts";
import type { FuzzReport } from "./arrival/fuzz_report.ts";

/** One innermost member, on the sender and on the receiver. */
export interface MemberComparison {
  /** Such as `Point.X` or `Items[2]`. A span's label is this same path when it carries the member directly. */
  readonly path: string;
  readonly sent: string;
  readonly received: string;
  /**
   * `rounded` is a floating-point member that arrived, off by `error`. `different` is anything else that is not equal.
   */
  readonly status: "same" | "rounded" | "different";
  readonly error?: number;
}

/** A struct saved, and those bits loaded into another. */
export interface RoundTrip {
  readonly bitCount: number;
  readonly hex: string;
  /** The fields as they were written. */
  readonly spans: readonly Span[];
  /** The fields as they were read, which differ from `spans` when the serializer is out of step. */
  readonly readSpans: readonly Span[];
  readonly sent: JsonObject;
  readonly received: JsonObject;
  readonly members: readonly MemberComparison[];
}

/** Given bytes, loaded into a struct. */
export interface Decoding {
  readonly hex: string;
  /** How many bits there were, and how many of them the serializer read. `spans` cover those it read. */
  readonly bitCount: number;
  readonly bitsRead: number;
  readonly spans: readonly Span[];
  readonly received: JsonObject;
  readonly members: readonly Pick<MemberComparison, "path" | "received">[];
}

/** The fields that were read before a fault or a limit stopped the loading. A half-loaded struct is not reported. */
export type PartialDecoding = Pick<Decoding, "hex" | "bitCount" | "bitsRead" | "spans">;

/** One update of this value as a property, in bits, with the 8-bit handles that go in front. */
export type PlainCost =
  | {
    readonly withSerializer: number;
    /** With no serializer, when every UPROPERTY member has changed. */
    readonly everyMember: number;
    /** With no serializer, for just the members that differ from what the receiver held. */
    readonly changedMembers: number;
  }
  | { readonly unknownBecause: string };

export interface SerializerResult {
  readonly diagnostics: readonly Diagnostic[];
  /** Present once the struct has been understood, even if the given value does not fit it. */
  readonly struct?: { readonly shape: ValueShape; readonly defaults: JsonObject };
  /** Absent if the code could not run to the end. */
  readonly trip?: RoundTrip;
  readonly plain?: PlainCost;
  /** Present in place of `trip` when bytes were given to decode. */
  readonly decoding?: Decoding;
  /** Present in place of `decoding` when the serializer did not get to its end. */
  readonly partialDecoding?: PartialDecoding;
  readonly fuzz?: FuzzReport;
}
