import type { Page } from "playwright-core";
import type { Lesson } from "../../core/course/format/lesson.ts";
import { figure, median, percentile, type Row } from "./benchmark.ts";
import { measureLessons, openAtNewLine, untilIdle } from "./site.ts";

const WARM_UPS = 3;
const PAUSE_MS = 100;
const GROUPS = {
  serializer: { keys: 30, targetMs: 33 },
  network: { keys: 12, targetMs: 66 },
  scale: { keys: 4, targetMs: 250 },
};

function groupOf({ exercise, chapter }: Lesson) {
  return exercise.kind === "serializer" ? "serializer" : /scal/i.test(chapter) ? "scale" : "network";
}

/** What the page knows of the latest key. */
interface Watch {
  painted: { readonly bitCount: number | undefined; readonly ms: Promise<number> }[];
  /** Whether the worker had a request under way when the key came. */
  hasInterrupted: boolean;
  /** Resolves when the page next asks for the checks. */
  checksAsked: PromiseWithResolvers<void>;
}

/**
 * Runs in the page, before its scripts. For each result of the latest key's run, it takes the time from the key's event
 * to the end of the next frame. Preact renders in a microtask, so that frame holds the result.
 */
function watchResults() {
  const watch: Watch = { painted: [], hasInterrupted: false, checksAsked: Promise.withResolvers() };
  let keyAt = 0;
  let runner: Worker | undefined;
  /** The worker ends each request with one message, and only the newest request's results are shown. */
  let unanswered = 0;
  let isAskedSinceKey = false;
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
    isAskedSinceKey = false;
    Object.assign(watch, { painted: [], hasInterrupted: unanswered > 0, checksAsked: Promise.withResolvers() });
  }, true);
  globalThis.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      // Later workers fetch a large run's details.
      runner ??= this;
      this.addEventListener("message", ({ data: { kind, result } }) => {
        if (this !== runner) return;
        const isNewest = unanswered === 1;
        if (kind !== "partial" && unanswered > 0) unanswered--;
        if (!isNewest || !isAskedSinceKey || result?.bitCount === undefined) return;
        watch.painted.push({ bitCount: result.bitCount, ms: afterNextFrame() });
      });
    }

    override postMessage(message: { kind: string }) {
      super.postMessage(message);
      if (this !== runner || message.kind !== "run") return;
      // The request that follows the bits is for the checks.
      if (watch.painted.length > 0) watch.checksAsked.resolve();
      isAskedSinceKey = true;
      unanswered++;
    }
  };
  Object.assign(globalThis, { watch });
}

/** Runs in the page. A partial run does not count unless `anyResult`, and no row waits for the lesson's checks. */
async function latestKey(anyResult: boolean) {
  const { painted, hasInterrupted } = (globalThis as unknown as { watch: Watch }).watch;
  const ms = await painted.find(({ bitCount }) => anyResult || bitCount === painted.at(-1)!.bitCount)!.ms;
  return { ms, hasInterrupted };
}

async function typeKeys(page: Page, url: string, lesson: Lesson) {
  await page.addInitScript(watchResults);
  // In a comment, every key leaves code that compiles, so each one costs a whole run.
  await openAtNewLine(page, url, "// ");
  const timeKey = async (key: number) => {
    await page.keyboard.press(`${key % 10}`);
    await untilIdle(page, PAUSE_MS);
    return page.evaluate(latestKey, groupOf(lesson) === "scale");
  };
  const { keys } = GROUPS[groupOf(lesson)];
  const samples: Awaited<ReturnType<typeof timeKey>>[] = [];
  for (let key = 0; key < WARM_UPS + keys; key++) samples.push(await timeKey(key));
  // An untimed key starts a run. The timed one follows at once, or every other time when the checks have begun.
  for (let key = 0; key < keys; key++) {
    await page.keyboard.press("Space");
    if (key % 2 === 1) await page.evaluate(() => (globalThis as unknown as { watch: Watch }).watch.checksAsked.promise);
    const sample = await timeKey(key);
    if (sample.hasInterrupted) samples.push(sample);
  }
  return samples.slice(WARM_UPS);
}

export default async function (): Promise<Row[]> {
  const results = await measureLessons(typeKeys);
  return Object.entries(GROUPS).flatMap(([group, { targetMs }]) =>
    [false, true].flatMap((interrupts) => {
      const members = results.filter(({ lesson }) => groupOf(lesson) === group).map(({ lesson: { id }, result }) => ({
        id,
        times: result.filter(({ hasInterrupted }) => hasInterrupted === interrupts).map(({ ms }) => ms),
      })).filter(({ times }) => times.length > 0);
      if (members.length === 0) return [];
      const samples = members.flatMap(({ times }) => times);
      const [slowest] = members.toSorted((a, b) => median(b.times) - median(a.times));
      const p95 = percentile(samples, 95);
      const key = interrupts ? "A key that interrupts a run" : "Keystroke";
      return {
        what: `${key} to painted ${group === "scale" ? "first results" : "bits"}, ${members.length} ${group} lessons`,
        measured: `p95 ${figure(p95, "ms")}, median ${figure(median(samples), "ms")} of ${samples.length} keys; ` +
          `slowest is ${slowest.id}, median ${figure(median(slowest.times), "ms")}`,
        beside:
          "the wait before Compiler Explorer starts, 2,000 ms, and Kaitai's IDE, 500 ms (quoted, not measured here)",
        target: { text: `p95 under ${targetMs} ms wanted`, met: p95 < targetMs },
      };
    })
  );
}
