import { computed } from "@preact/signals";
import type { LessonSession } from "./lesson_session.ts";
import type { ShownRequest, ShownResult } from "./stream_shown_run.ts";
import { createWorker } from "../site/urls.ts";
import type { NetworkRun } from "../network/network_run.ts";
import { SideRunner } from "../worker/side_runner.ts";

/** A lesson, as the network views see it. */
export function lessonRun(session: LessonSession): NetworkRun {
  const side = new SideRunner<ShownRequest, ShownResult>(() => createWorker(session.base));
  const trace = computed(() => session.run.value.result?.trace);
  // `isRunning` stays true until the checks end, long after the trace has arrived. To tell sooner that the trace is
  // current, this notes which trace was on show at the latest change.
  const latestChange = computed(() => ({
    inputs: [session.files.value, session.exercise.value, session.experiment.value],
    outdated: trace.peek(),
  }));
  return {
    trace,
    isSettled: computed(() => {
      const { result, isStale } = session.run.value;
      const isCurrent = trace.value !== latestChange.value.outdated || !session.isRunning.value;
      return isCurrent && !isStale && !result?.isPartial;
    }),
    network: computed(() => {
      const exercise = session.exercise.value;
      return exercise.kind === "network" ? exercise.scenario.network : undefined;
    }),
    source: computed(() => {
      const exercise = session.exercise.value;
      if (exercise.kind !== "network") return undefined;
      return { files: session.files.value, scenario: exercise.scenario, actions: exercise.actions };
    }),
    playSetup: computed(() => {
      const exercise = session.exercise.value;
      return exercise.kind === "network" ? exercise.scenario.play : undefined;
    }),
    createWorker: () => createWorker(session.base),
    experiment: session.experiment,
    timeMs: session.cursorMs,
    chosenPacket: session.chosenPacket,
    chosenView: session.chosenView,
    labelledTick: session.labelledTick,
    rerun: (experiment, detail) =>
      side.run({
        exercise: session.exercise.value,
        checks: [],
        files: session.files.value,
        experiment,
        detail,
        acceptedCount: session.experiment.value.interventions?.length ?? 0,
      }),
    stop: () => side.stop(),
  };
}
