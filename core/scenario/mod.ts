/**
 * The front door of `core/scenario`: running a scenario, and changing one by an experiment. It loads neither `yaml` nor
 * `zod`, which a lesson's page never needs. Code that parses a scenario imports the `*_schema.ts` files itself.
 */
export { EngineCache } from "./engine_cache.ts";
export { describeActual } from "./expectations.ts";
export { type Action, applyExperiment, type Experiment, type Intervention } from "./experiment.ts";
export { assumptionCount, type RunOptions, runScenario, type ScenarioResult, streamScenario } from "./run_scenario.ts";
export type { NetworkChange, Scenario } from "./scenario.ts";
export type { Figures, StepOutcome } from "./step_runner.ts";
