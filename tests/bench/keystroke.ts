import type { Page } from "playwright-core";
import type { Lesson } from "../../core/course/lesson.ts";
import { figure, median, percentile, type Row } from "./benchmark.ts";
import { measureLessons } from "./site.ts";

const WARM_UPS = 5;
const GROUPS = {
  serializer: { keys: 40, targetMs: 33 },
  network: { keys: 20, targetMs: 100 },
  scale: { keys: 5, targetMs: 250 },
};

function groupOf({ exercise, chapter }: Lesson) {
  return exercise.kind === "serializer" ? "serializer" : /scal/i.test(chapter) ? "scale" : "network";
}

/**
 * Runs in the page: the time from the next key's event to the end of the first frame after the worker has answered it.
 * Preact renders in a microtask, so that frame holds the answer.
 */
function watchNextKey() {
  const watched = globalThis as unknown as { latency: Promise<number>; onAnswer?: () => void };
  watched.latency = new Promise((resolve) => {
    addEventListener("keydown", ({ timeStamp }) => {
      watched.onAnswer = () => {
        watched.onAnswer = undefined;
        requestAnimationFrame(() => {
          const afterPaint = new MessageChannel();
          afterPaint.port1.onmessage = () => resolve(performance.now() - timeStamp);
          afterPaint.port2.postMessage(0);
        });
      };
    }, { once: true, capture: true });
  });
}

/** Runs in the page, before its scripts. */
function watchWorkers() {
  globalThis.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      super(url, options);
      this.addEventListener("message", ({ data }) => {
        if (data.kind !== "ready") (globalThis as { onAnswer?: () => void }).onAnswer?.();
      });
    }
  };
}

async function typeKeys(page: Page, url: string, lesson: Lesson) {
  const settle = () => page.locator('.workbench[aria-busy="false"] .cm-content').waitFor({ timeout: 120_000 });
  await page.addInitScript(watchWorkers);
  await page.goto(url);
  await settle();
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+End");
  // In a comment, every key leaves code that compiles, so each one costs a whole run.
  await page.keyboard.insertText("\n// ");
  const samples: number[] = [];
  for (let key = 0; key < WARM_UPS + GROUPS[groupOf(lesson)].keys; key++) {
    await settle();
    await page.evaluate(watchNextKey);
    await page.keyboard.press(`${key % 10}`);
    samples.push(await page.evaluate<number>("latency"));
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
