import type { LessonResult } from "../../core/course/format/lesson.ts";
import type { Trace } from "../../core/net/trace/trace.ts";
import type { Span } from "../../core/wire/mod.ts";
import { type FieldGroup, fieldTree, isGroup } from "./field_tree.ts";
import { STRINGS } from "../strings/mod.ts";

export interface LineCost {
  readonly bits: number;
  /** How many updates or calls those bits went out in. */
  readonly sends: number;
  /** Whether every send is known to have cost the same. */
  readonly isEven: boolean;
}

/** By file name and line number. */
export type LineCosts = ReadonlyMap<string, ReadonlyMap<number, LineCost>>;

type Charge = LineCost & Pick<Span, "file" | "line">;

export function totalLength(spans: readonly Span[]): number {
  return spans.reduce((bits, span) => bits + span.length, 0);
}

/** The text in the gutter. A float that is sent twice reads "2 × 32 bits", since "64 bits" would suggest a double. */
export function costText({ bits, sends, isEven }: LineCost): string {
  const each = STRINGS.bits.amount({ count: Math.round(bits / Math.max(sends, 1)) });
  return sends <= 1 ? each : STRINGS.bits[isEven ? "evenCost" : "meanCost"]({ sends, bits: each });
}

function addUp(charges: readonly Charge[]): LineCosts {
  const costs = new Map<string, Map<number, LineCost>>();
  for (const { file, line, bits, sends, isEven } of charges) {
    if (file === undefined || line === undefined) continue;
    const lines = costs.get(file) ?? new Map<number, LineCost>();
    const before = lines.get(line) ?? { bits: 0, sends: 0, isEven: true };
    costs.set(file, lines);
    lines.set(line, {
      bits: before.bits + bits,
      sends: before.sends + sends,
      isEven: before.isEven && isEven && before.bits * sends === bits * before.sends,
    });
  }
  return costs;
}

/** What each line wrote into one struct, update or call. */
function chargesOf(spans: readonly Span[], sends = 1): Charge[] {
  const charges: (Charge & { bits: number })[] = [];
  for (const { file, line, length } of spans) {
    if (line === undefined) continue;
    const charge = charges.findLast((other) => other.line === line && other.file === file);
    if (charge) charge.bits += length;
    else charges.push({ file, line, bits: length, sends, isEven: sends === 1 });
  }
  return charges;
}

function groupsIn({ children }: FieldGroup): FieldGroup[] {
  return children.filter(isGroup);
}

/**
 * Counts each property and RPC in a bunch as one send, except the first if it continues from the previous partial
 * bunch.
 */
function bunchCharges(bunch: FieldGroup): Charge[] {
  const goesOn = bunch.spans.some(({ label, value }) => label === "Bunch.FirstPart" && value === "0");
  return groupsIn(bunch).flatMap(groupsIn).flatMap(({ spans }, index) =>
    chargesOf(spans, goesOn && index === 0 ? 0 : 1)
  );
}

export function spanCosts(spans: readonly Span[]): LineCosts {
  return addUp(chargesOf(spans));
}

/** A large run has spans for some packets only, so there each property's bits go to the line that registers it. */
export function traceCosts({ packets, properties }: Trace): LineCosts {
  if (packets.every(({ spans }) => spans)) {
    return addUp(packets.flatMap(({ spans = [] }) => fieldTree(spans).filter(isGroup).flatMap(bunchCharges)));
  }
  return addUp(
    properties.flatMap(({ file, line, deliveries }) =>
      deliveries.filter(({ sends }) => sends > 0).map(({ bits, sends }) => ({
        file,
        line,
        bits,
        sends,
        isEven: sends === 1,
      }))
    ),
  );
}

/** The bits that each line wrote: into the struct's stream, or into all the packets of the run. */
export function lineCosts(result: LessonResult | undefined): LineCosts {
  return result?.trace ? traceCosts(result.trace) : spanCosts(result?.serializer?.trip?.spans ?? []);
}
