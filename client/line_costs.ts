import type { LessonResult } from "../core/course/lesson.ts";
import type { Span } from "../core/wire/mod.ts";

/** Bits by file name and line number. */
export type LineCosts = ReadonlyMap<string, ReadonlyMap<number, number>>;

export function totalLength(spans: readonly Span[]): number {
  return spans.reduce((bits, span) => bits + span.length, 0);
}

/** The bits that each line wrote: into the struct's stream, or into all the packets of the run. */
export function lineCosts(result: LessonResult | undefined): LineCosts {
  const spans = result?.serializer?.trip?.spans ?? result?.trace?.packets.flatMap((packet) => packet.spans ?? []);
  return spanCosts(spans ?? []);
}

export function spanCosts(spans: readonly Span[]): LineCosts {
  const costs = new Map<string, Map<number, number>>();
  for (const { file, line, length } of spans) {
    if (file === undefined || line === undefined) continue;
    const lines = costs.get(file) ?? new Map<number, number>();
    costs.set(file, lines.set(line, (lines.get(line) ?? 0) + length));
  }
  return costs;
}
