import { Random } from "../differential/random.ts";
import { lessonSpecimens } from "./corpus.ts";
import { checkEverything, survives, TARGETS } from "./targets.ts";
import type { Trial } from "./trial.ts";

export interface Tally {
  accepted: number;
  refused: number;
  /** Keyed by where it was thrown, so that one bug is one entry. */
  readonly findings: Map<string, { count: number; report: string }>;
  slowest: { ms: number; number: number };
}

export function* mutants(target: string, count: number, firstSeed = 0): Generator<Trial> {
  const make = TARGETS[target]();
  for (let seed = firstSeed; seed < firstSeed + count; seed++) yield make(new Random(seed));
}

/** Each lesson's starting files and solution as if half typed, cut after every `stride` characters. */
export function* prefixes(stride = 1): Generator<Trial> {
  for (const [index, { file, others }] of lessonSpecimens().entries()) {
    for (let length = index % stride; length <= file.text.length; length += stride) {
      const text = file.text.slice(0, length);
      yield { shown: text, accepts: () => survives(() => checkEverything([...others, { ...file, text }])) };
    }
  }
}

/** Inputs are numbered from `first`, so that a report gives the seed that makes one again. */
export function runTrials(trials: Iterable<Trial>, first = 0): Tally {
  const tally: Tally = { accepted: 0, refused: 0, findings: new Map(), slowest: { ms: 0, number: 0 } };
  let number = first;
  for (const { shown, accepts } of trials) {
    const start = performance.now();
    try {
      tally[accepts() ? "accepted" : "refused"]++;
    } catch (error) {
      const trace = `${(error as Error).stack}`.split("\n").slice(0, 6);
      const place = error instanceof RangeError ? trace[0] : trace.slice(0, 2).join();
      const finding = tally.findings.get(place) ??
        { count: 0, report: `Input ${number}: ${trace.join("\n")}\n${shown}` };
      tally.findings.set(place, { ...finding, count: finding.count + 1 });
    }
    const ms = performance.now() - start;
    if (ms > tally.slowest.ms) tally.slowest = { ms, number };
    number++;
  }
  return tally;
}
