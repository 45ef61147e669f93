import { parentPort } from "node:worker_threads";
import { type Job, outcomeOf } from "../../core/course/checking/lesson_outcome.ts";

parentPort!.on("message", (job: Job) => parentPort!.postMessage(outcomeOf(job)));
