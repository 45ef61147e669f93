import type { LessonRequest } from "../core/course/lesson.ts";
import { runLesson } from "../core/course/run_lesson.ts";
import { runSerializer, type SerializerRequest } from "../core/course/run_serializer.ts";
import { type PlaygroundRequest, runPlayground } from "./playground/run_playground.ts";
import type { WorkerMessage } from "./worker_client.ts";

type WorkerRequest = LessonRequest | PlaygroundRequest | SerializerRequest;

function answer(request: WorkerRequest): object {
  if ("exercise" in request) return runLesson(request);
  return "workspace" in request ? runPlayground(request) : runSerializer(request);
}

function send(message: WorkerMessage<object>): void {
  self.postMessage(message);
}

// A throw here is a bug of ours. It reaches the page as the worker's error event.
self.onmessage = ({ data }: MessageEvent<WorkerRequest>): void => send({ kind: "result", result: answer(data) });
send({ kind: "ready" });
