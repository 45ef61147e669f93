import type { LessonRequest, LessonResult } from "../core/course/lesson.ts";
import { runLesson } from "../core/course/run_lesson.ts";
import type { WorkerMessage } from "./worker_client.ts";

function send(message: WorkerMessage<LessonResult>): void {
  self.postMessage(message);
}

// A throw here is a bug of ours. It reaches the page as the worker's error event.
self.onmessage = ({ data }: MessageEvent<LessonRequest>): void => send({ kind: "result", result: runLesson(data) });
send({ kind: "ready" });
