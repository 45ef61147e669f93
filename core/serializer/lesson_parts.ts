/** The part of `mod.ts` from which a lesson's run and checks are built. A lesson's page downloads no more than this. */
export type { SerializerBench } from "./bench/serializer_bench.ts";
export { firstDifference } from "./cases/arrivals.ts";
export { drawCase, valuesOf } from "./cases/case_values.ts";
export type { SerializerCase } from "./cases/check_schema.ts";
export { findAcceptedForgery } from "./cases/forgeries.ts";
export { benchFailure, inspectSerializer, type SerializerRequest } from "./inspection.ts";
export { type CompletedRoundTrip, makeRoundTrip } from "./round_trip.ts";
