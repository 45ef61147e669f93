import { type Runners, runsScenarios, streamChecksWith } from "../../core/course/checking/lesson_steps.ts";
import type { LessonRequest, LessonResult } from "../../core/course/format/lesson.ts";
import { type RunProgress, within } from "../../core/input/mod.ts";
import type { SerializerRequest } from "../../core/serializer/mod.ts";
import type { Completion, CompletionRequest } from "../completion/completion.ts";
import type { ChecksRequest } from "../lesson/lesson_runner.ts";
import { type ShownRequest, streamShownRun } from "../lesson/stream_shown_run.ts";
import type { PlayRequest } from "../play/play_host.ts";
import type { PlaygroundRequest } from "../playground/run_playground.ts";
import type { ScenarioRequest } from "../playground/stream_scenario.ts";
import type { AuditRequest, WriteRequest } from "../project/project_tasks.ts";
import { type WorkerAnswer, WorkerHost } from "../worker/host.ts";
import type { PageMessage } from "../worker/worker_client.ts";

type WorkerRequest =
  | ShownRequest
  | ChecksRequest
  | PlayRequest
  | PlaygroundRequest
  | ScenarioRequest
  | SerializerRequest
  | CompletionRequest
  | AuditRequest
  | WriteRequest;

async function runnersFor(request: LessonRequest): Promise<Runners> {
  const [scenarios, serializer] = await Promise.all([
    runsScenarios(request) ? import("../../core/course/checking/scenario_runner.ts") : undefined,
    request.exercise.kind === "serializer" ? import("../../core/course/checking/checks.ts") : undefined,
  ]);
  return { scenarios: scenarios?.SCENARIO_RUNNER, serializer: serializer?.SERIALIZER_RUNNER };
}

function* judge(runners: Runners, request: LessonRequest): RunProgress<LessonResult> {
  return { diagnostics: [], checks: yield* within(streamChecksWith(runners, request), () => undefined) };
}

async function complete(request: CompletionRequest): Promise<Completion[]> {
  return /\.ya?ml$/i.test(request.file)
    ? (await import("../completion/scenario_completion.ts")).scenarioCompletionsAt(request)
    : (await import("../completion/completion.ts")).completionsAt(request);
}

/** What the first bits of a lesson do not need is loaded when it is asked for. */
async function answer(request: WorkerRequest): Promise<WorkerAnswer> {
  if ("playing" in request) return (await import("../play/play_host.ts")).answerPlay(request);
  if ("exercise" in request) return streamShownRun(await runnersFor(request), request);
  if ("checksOf" in request) return judge(await runnersFor(request.checksOf), request.checksOf);
  if ("nameAt" in request) return { completions: await complete(request) };
  if ("scenarioFile" in request) return (await import("../playground/stream_scenario.ts")).streamScenarioFile(request);
  if ("flips" in request) return (await import("../playground/run_playground.ts")).runPlayground(request);
  if ("task" in request) {
    const { listClasses, streamReport, writeScenario } = await import("../project/project_tasks.ts");
    if (request.task === "write") return writeScenario(request);
    return request.task === "audit" ? streamReport(request) : listClasses(request);
  }
  return (await import("../../core/serializer/mod.ts")).streamSerializer(request);
}

// A message channel yields to the event loop at once, where a timer would wait at least 4 ms.
const { port1, port2 } = new MessageChannel();
function yieldToMessages(): Promise<void> {
  return new Promise((resolve) => {
    port1.onmessage = (): void => resolve();
    port2.postMessage(undefined);
  });
}

const host = new WorkerHost(
  { send: (message) => self.postMessage(message), nowMs: () => performance.now(), yieldToMessages },
  answer,
  (request) => !("checksOf" in request),
);

// A throw here is a bug of ours. It reaches the page as the worker's error event.
self.onmessage = ({ data }: MessageEvent<PageMessage<WorkerRequest>>): void => {
  host.receive(data).catch((error) => reportError(error));
};
self.postMessage({ kind: "ready" });
