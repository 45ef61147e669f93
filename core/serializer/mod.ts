/**
 * The front door of `core/serializer`: running one struct's `NetSerialize` with no network, and the parts from which a
 * lesson's checks are built. It leaves out what a lesson's page need not download: `cases/check_schema.ts`, which loads
 * `zod`, and `struct_finder.ts`. Their users import them directly.
 */
export type { FuzzFailure, FuzzReport, MemberArrival } from "./arrival/fuzz_report.ts";
export { BenchEngine } from "./bench/serializer_bench.ts";
export * from "./lesson_parts.ts";
export { runSerializer, streamSerializer } from "./run_serializer.ts";
export type {
  Decoding,
  MemberComparison,
  PartialDecoding,
  PlainCost,
  RoundTrip,
  SerializerResult,
} from "./serializer_result.ts";
