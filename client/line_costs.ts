import type { LessonResult } from "../core/course/lesson.ts";
import type { Trace } from "../core/net/trace.ts";
import type { Span } from "../core/wire/mod.ts";

/** Bits by file name and line number. */
export type LineCosts = ReadonlyMap<string, ReadonlyMap<number, number>>;

export function totalLength(spans: readonly Span[]): number {
  return spans.reduce((bits, span) => bits + span.length, 0);
}

/** The bits that each line wrote: into the struct's stream, or into all the packets of the run. */
export function lineCosts(result: LessonResult | undefined): LineCosts {
  return result?.trace ? traceCosts(result.trace) : spanCosts(result?.serializer?.trip?.spans ?? []);
}

/** A large run has spans for some packets only, so there each property's bits go to the line that registers it. */
export function traceCosts({ packets, properties }: Trace): LineCosts {
  if (packets.every(({ spans }) => spans)) return spanCosts(packets.flatMap(({ spans = [] }) => spans));
  return spanCosts(
    properties.flatMap(({ file, line, deliveries }) =>
      deliveries.filter(({ bits }) => bits > 0).map(({ bits }) => ({ file, line, length: bits }))
    ),
  );
}

export function spanCosts(spans: readonly Pick<Span, "file" | "line" | "length">[]): LineCosts {
  const costs = new Map<string, Map<number, number>>();
  for (const { file, line, length } of spans) {
    if (file === undefined || line === undefined) continue;
    const lines = costs.get(file) ?? new Map<number, number>();
    costs.set(file, lines.set(line, (lines.get(line) ?? 0) + length));
  }
  return costs;
}
