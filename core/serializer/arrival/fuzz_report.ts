/**
 * The types of the fuzzer's report. They are plain JSON, which goes to the page and into the output of `bits --json`, so
 * a field keeps its name and meaning.
 */
import type { Diagnostic } from "../../cpp/mod.ts";
import type { JsonObject } from "../../unreal/values/value_shapes.ts";

/** A value that shows a finding, as small as it could be made. `into` is present if it needs a used struct. */
export interface FuzzFailure {
  readonly value: JsonObject;
  readonly into?: JsonObject;
  readonly diagnostic: Diagnostic;
}

/** How one innermost member arrives, in the values that send it. */
export interface MemberArrival {
  /** Such as `Point.X` or `Items[].Id`. */
  readonly path: string;
  /**
   * `range` is a number that is rounded, or that survives only in part. `wrong` has a finding. `changed` differs at
   * times and is not judged, as when the engine sends it or the receiver works it out. `unsent` moved no bits.
   * `untested` made too few trips to tell.
   */
  readonly status: "exact" | "range" | "wrong" | "changed" | "unsent" | "untested";
  /** The values that survive, and the greatest error seen among them. */
  readonly range?: {
    readonly least: number;
    readonly greatest: number;
    readonly error: number;
    /** It arrives as the same angle, which may be whole turns away. */
    readonly isAngle?: boolean;
    /** It arrives differently beside other values of the other members. This is the widest range seen. */
    readonly dependsOnOthers?: boolean;
  };
}

export interface FuzzReport {
  readonly runs: number;
  /** How many of them made the round trip. The others faulted, or the serializer refused them. */
  readonly completed: number;
  readonly bits?: { readonly least: number; readonly mean: number; readonly greatest: number };
  /** The greatest error seen in each float that is sent inexactly, inside its range or not. */
  readonly roundingErrors: readonly {
    readonly path: string;
    readonly greatest: number;
    readonly example?: { readonly sent: number; readonly received: number };
  }[];
  /** The members that were compared: all but those of an engine's base struct. */
  readonly members: readonly MemberArrival[];
  /** One for each finding that a value shows, errors first. */
  readonly failures: readonly FuzzFailure[];
  /** The first of `failures`. */
  readonly failure?: FuzzFailure;
}
