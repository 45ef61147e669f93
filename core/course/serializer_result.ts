import type { Diagnostic } from "../cpp/mod.ts";
import type { JsonObject, ValueShape } from "../unreal/value_shapes.ts";
import type { Span } from "../wire/mod.ts";

/** One innermost member, on the sender and on the receiver. */
export interface MemberComparison {
  /** Such as `Point.X` or `Items[2]`. A span's label is this same path when it carries the member directly. */
  readonly path: string;
  readonly sent: string;
  readonly received: string;
  /** `rounded` is a floating-point member that arrived, off by `error`. `different` is anything else that is not equal. */
  readonly status: "same" | "rounded" | "different";
  readonly error?: number;
}

/** A struct saved, and those bits loaded into another. */
export interface Trip {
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

export interface SerializerResult {
  readonly diagnostics: readonly Diagnostic[];
  /** Present once the struct has been understood, even if the given value does not fit it. */
  readonly struct?: { readonly shape: ValueShape; readonly defaults: JsonObject };
  /** Absent if the code could not run to the end. */
  readonly trip?: Trip;
}
