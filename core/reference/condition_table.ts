/**
 * The table of who receives a property under each `COND_`. No cell is written down: each is found by running the
 * simulator, so the table cannot disagree with the lessons. The rows follow `CONDITIONS`.
 */
import type { SourceFile } from "../cpp/mod.ts";
import type { ScenarioResult } from "../scenario/mod.ts";
import { type Condition, CONDITIONS } from "../unreal/mod.ts";
import { conditionExample, questionName, type Rule, type Setting, type Viewer, VIEWERS } from "./condition_example.ts";
import { observe, withAnswers } from "./example.ts";

export interface ConditionCell {
  readonly viewer: Viewer;
  readonly result: "sent" | "onArrival" | "notSent" | "refused";
  /** It rests on engine behaviour that no source confirms. */
  readonly isRecalled: boolean;
  readonly files: readonly SourceFile[];
}

export interface ConditionRow extends Rule {
  readonly cells: readonly ConditionCell[];
}

/** These conditions get a row for each setting. */
const SETTINGS: Partial<Record<Condition, readonly Setting[]>> = {
  COND_Custom: ["switchedOn", "switchedOff"],
  COND_Dynamic: ["notSet", "setToOwnerOnly"],
};

/** The result, by the values that a viewer held after the first update and after a change. */
const RESULTS: Partial<Record<string, ConditionCell["result"]>> = {
  "1 2": "sent",
  "1 1": "onArrival",
  "0 0": "notSent",
};

/**
 * Whether a cell rests on recalled behaviour. Epic documents what each condition means, but not the role of an owned
 * weapon, nor how a replay stands to an actor.
 */
function restsOnRecall({ condition, setting }: Rule, viewer: Viewer): boolean {
  if (setting === "setToOwnerOnly") return true;
  const asksForRole = /Simulated|Autonomous/.test(condition);
  if (viewer === "ownWeapon") return asksForRole;
  return viewer === "replay" && !condition.includes("Replay") && (asksForRole || condition.includes("Owner"));
}

function cellFor(rule: Rule, viewer: Viewer, { figures, trace }: ScenarioResult): ConditionCell {
  const held = (["first", "later"] as const).map((moment) => figures[questionName(rule, viewer, moment)]).join(" ");
  const result = trace ? RESULTS[held] : "refused";
  if (!result) throw new Error(`${rule.condition} gave ${viewer} the values ${held}, which the table has no word for.`);
  const files = withAnswers(conditionExample([rule], [viewer]), figures);
  return { viewer, result, isRecalled: restsOnRecall(rule, viewer), files };
}

/** Answers the cells of all `rules` in one run. A run for each cell would add seconds to every build of the site. */
function survey(rules: readonly Rule[]): ConditionRow[] {
  const result = observe(conditionExample(rules, VIEWERS));
  // A rule that the engine refuses ends the run, so it needs one of its own.
  if (!result.trace && rules.length > 1) return [...survey(rules.slice(0, -1)), ...survey(rules.slice(-1))];
  return rules.map((rule) => ({ ...rule, cells: VIEWERS.map((viewer) => cellFor(rule, viewer, result)) }));
}

export function conditionTable(): ConditionRow[] {
  return survey(
    CONDITIONS.flatMap((condition): Rule[] =>
      SETTINGS[condition]?.map((setting) => ({ condition, setting })) ?? [{ condition }]
    ),
  );
}
