/**
 * The front door of `core/scenario`: running a scenario, and changing one by an experiment. It loads neither `yaml` nor
 * `zod`, which a lesson's page never needs. Code that parses a scenario imports the `*_schema.ts` files itself.
 */
export { withDraws } from "./draws.ts";
export { EngineCache } from "./engine_cache.ts";
export { describeActual } from "./expectations.ts";
export { type Action, applyExperiment, type Experiment, type Intervention } from "./experiment.ts";
export {
  assumptionCount,
  describeFailure,
  engineOptions,
  type RunOptions,
  runScenario,
  type ScenarioResult,
  streamScenario,
} from "./run_scenario.ts";
export type { Take, TakeEvent } from "./experiment_schema.ts";
export type { KeyBinding, NetworkChange, PlaySetup, Scenario, Step } from "./scenario.ts";
export { steeringNames } from "./input/steering.ts";
export { isCheck, stepOfEvent } from "./takes.ts";
export { timed, type TimedStep, withWaits } from "./timed_steps.ts";
export { type Figures, ScenarioRun, type StepOutcome } from "./step_runner.ts";
export { MAX_SHOWN_MEGABYTES } from "./scenario_limits.ts";
