import { parentPort } from "node:worker_threads";
import { type Outcome, outcomeOf } from "../../core/course/lesson_outcome.ts";
import { runChecks } from "../../core/course/run_lesson.ts";
import type { Job } from "./worker_pool.ts";

parentPort!.on("message", ({ request, isChecksOnly }: Job) => {
  const outcome: Outcome = isChecksOnly ? { checks: runChecks(request).flat() } : outcomeOf(request);
  parentPort!.postMessage(outcome);
});
