/**
 * The front door of `core/serializer`: running one struct's `NetSerialize` with no network, and the parts from which a
 * lesson's checks are built. It leaves out what a lesson's page need not download: `cases/check_schema.ts`, which loads
 * `zod`, and `struct_finder.ts`. Their users import them directly.
 */
export type { FuzzFailure, FuzzReport, MemberArrival } from "./arrival/fuzz_report.ts";
export { BenchEngine, type SerializerBench } from "./bench/serializer_bench.ts";
export { firstDifference } from "./cases/arrivals.ts";
export { drawCase, valuesOf } from "./cases/case_values.ts";
export type { SerializerCase } from "./cases/check_schema.ts";
export { findAcceptedForgery } from "./cases/forgeries.ts";
export { type CompletedRoundTrip, makeRoundTrip } from "./round_trip.ts";
export {
  benchFailure,
  inspectSerializer,
  runSerializer,
  type SerializerRequest,
  streamSerializer,
} from "./run_serializer.ts";
export type {
  Decoding,
  MemberComparison,
  PartialDecoding,
  PlainCost,
  RoundTrip,
  SerializerResult,
} from "./serializer_result.ts";
