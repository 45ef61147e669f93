import type { Page } from "playwright-core";
import type { Lesson } from "../../core/course/format/lesson.ts";
import { figure, median, percentile, type Row } from "./benchmark.ts";
import { measureLessons, openAtNewLine, untilIdle } from "./site.ts";

const WARM_UPS = 3;
const PAUSE_MS = 100;
const GROUPS = {
  serializer: { keys: 30, targetMs: 33 },
  network: { keys: 12, targetMs: 100 },
  scale: { keys: 4, targetMs: 250 },
};

function groupOf({ exercise, chapter }: Lesson) {
  return exercise.kind === "serializer" ? "serializer" : /scal/i.test(chapter) ? "scale" : "network";
}

interface Painted {
  readonly bitCount: number | undefined;
  readonly ms: Promise<number>;
}

/**
 * Runs in the page, before its scripts. For each result from a worker, it takes the time from the last key's event to
 * the end of the next frame. Preact renders in a microtask, so that frame holds the result.
 */
function watchResults() {
  const painted: Painted[] = [];
  let keyAt = 0;
  const afterNextFrame = () =>
    new Promise<number>((resolve) =>
      requestAnimationFrame(() => {
        const channel = new MessageChannel();
        channel.port1.onmessage = () => resolve(performance.now() - keyAt);
        channel.port2.postMessage(0);
      })
    );
  addEventListener("keydown", ({ timeStamp }) => {
    keyAt = timeStamp;
    painted.length = 0;
  }, true);
  globalThis.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.addEventListener("message", ({ data: { result } }) => {
        if (result?.bitCount !== undefined) painted.push({ bitCount: result.bitCount, ms: afterNextFrame() });
      });
    }
  };
  Object.assign(globalThis, { painted });
}

/** Runs in the page. A partial run does not count unless `anyResult`, and no row waits for the lesson's checks. */
function latency(anyResult: boolean) {
  const { painted } = globalThis as unknown as { painted: Painted[] };
  return painted.find(({ bitCount }) => anyResult || bitCount === painted.at(-1)!.bitCount)!.ms;
}

async function typeKeys(page: Page, url: string, lesson: Lesson) {
  await page.addInitScript(watchResults);
  // In a comment, every key leaves code that compiles, so each one costs a whole run.
  await openAtNewLine(page, url, "// ");
  const samples: number[] = [];
  for (let key = 0; key < WARM_UPS + GROUPS[groupOf(lesson)].keys; key++) {
    await page.keyboard.press(`${key % 10}`);
    await untilIdle(page, PAUSE_MS);
    samples.push(await page.evaluate(latency, groupOf(lesson) === "scale"));
  }
  return samples.slice(WARM_UPS);
}

export default async function (): Promise<Row[]> {
  const results = await measureLessons(typeKeys);
  return Object.entries(GROUPS).flatMap(([group, { targetMs }]) => {
    const members = results.filter(({ lesson }) => groupOf(lesson) === group);
    if (members.length === 0) return [];
    const samples = members.flatMap(({ result }) => result);
    const [slowest] = members.toSorted((a, b) => median(b.result) - median(a.result));
    const p95 = percentile(samples, 95);
    return {
      what: `Keystroke to painted ${group === "scale" ? "first results" : "bits"}, ${members.length} ${group} lessons`,
      measured: `p95 ${figure(p95, "ms")}, median ${figure(median(samples), "ms")}; ` +
        `slowest is ${slowest.lesson.id}, median ${figure(median(slowest.result), "ms")}`,
      beside:
        "the wait before Compiler Explorer starts, 2,000 ms, and Kaitai's IDE, 500 ms (quoted, not measured here)",
      target: { text: `p95 under ${targetMs} ms wanted`, met: p95 < targetMs },
    };
  });
}
