/**
 * Writes scenarios for a game's own code: one that exercises a class, and one that shows a finding of the audit. A page
 * that only asks whether a finding can be shown imports `showable.ts`, which loads no interpreter.
 */
export {
  type ClassScenario,
  type ClassScenarioOptions,
  draftClassScenario,
  writeClassScenario,
} from "./class_scenario.ts";
export { writeFindingScenario } from "./finding_scenario.ts";
export { type RunnableClass, runnableClasses } from "./project.ts";
export { canShowFinding } from "./showable.ts";
