/**
 * Judges a `neverSent` step by the packets that the server has sent to one client since the run began, lost ones too.
 * What the client does with a value afterwards changes nothing.
 */
import { type Phrase, phrase, type Recorder, sentences, type Simulation } from "../../net/mod.ts";
import type { Span } from "../../wire/mod.ts";
import { matches } from "../movement_meter.ts";
import type { Secret } from "../scenario.ts";

/** A number is found in a field of any numeric type, and as digits in text. Text is found in any case. */
function holds({ role, value: field }: Span, value: number | string): boolean {
  if (role !== "data") return false;
  const isNumeric = !Number.isNaN(Number(field));
  if (!isNumeric) return field.toLowerCase().includes(JSON.stringify(`${value}`).slice(1, -1).toLowerCase());
  return Number(field) === Number(value) || (field.includes(".") && Math.fround(+field) === Math.fround(+value));
}

function findProperty({ usage }: Recorder, { to, actor, property }: Secret): Phrase | undefined {
  const isActors = (object: string): boolean => actor === undefined || matches(object, actor);
  const bits = property === undefined
    ? [...usage.bunchBits.get(to) ?? []].filter(([name]) => isActors(name)).map(([, sent]) => sent)
    : usage.rows().filter((row) => row.to === to && isActors(row.object) && row.member.replace("()", "") === property)
      .map((row) => row.bits);
  return bits.length > 0 ? phrase("bitsLeaked", { bits: bits.reduce((sum, each) => sum + each) }) : undefined;
}

export class Secrets {
  /** The secrets with a value that no packet has had yet. */
  private readonly sought = new Set<Secret>();
  /** What was found of each of the others. It is worded later, since the trace's time 0 may not be known yet. */
  private readonly found = new Map<Secret, () => Phrase>();

  constructor(private readonly simulation: Simulation) {}

  /** Must be called before the first packet, since packets are searched as they leave. */
  prepare(secret: Secret): void {
    if (secret.value === undefined) return;
    this.sought.add(secret);
    this.simulation.recorder.onPacket = (to, spans): void => this.search(to, spans);
  }

  /** There is a `problem` if the secret was sent. */
  judge(secret: Secret): { expected: Phrase; problem?: Phrase } {
    const { to, actor, property, value } = secret;
    const name = [actor, property].filter(Boolean).join(".");
    const leaks = [
      name ? findProperty(this.simulation.recorder, secret) : undefined,
      value === undefined || this.sought.has(secret) ? undefined : this.found.get(secret)?.() ?? phrase("unlabelled"),
    ];
    const shown = value === undefined ? undefined : phrase("theValue", { value: JSON.stringify(value) });
    const subject = name && shown ? phrase("or", { first: name, second: shown }) : shown ?? name;
    const expected = phrase("neverSent", { secret: subject, client: to });
    return { expected, problem: leaks.some(Boolean) ? sentences(...leaks) : undefined };
  }

  private search(to: string, spans: readonly Span[] | undefined): void {
    const { recorder, nowMs } = this.simulation;
    for (const secret of this.sought) {
      if (secret.to !== to) continue;
      const span = spans?.find((candidate) => holds(candidate, secret.value!));
      if (spans && !span) continue;
      this.sought.delete(secret);
      if (!span) continue;
      const place = span.path.slice(1).join(".") || span.label;
      this.found.set(secret, () => phrase("valueLeaked", { place, ms: recorder.relative(nowMs) }));
    }
  }
}
