/**
 * Draws a check's values from a seed, and puts them where it says `$Name`. A value depends only on its name and the
 * seed, so every machine has the same one, and the same seed gives the same run.
 */
import { hashOf } from "../cpp/mod.ts";
// These two are not from `mod.ts`, which would add the simulator to what a serializer lesson downloads.
import { listed, type Phrase, phrase } from "../net/trace/phrases.ts";
import { seededRandom } from "../net/transport/link.ts";
import type { Draw, Scenario, ScenarioActor, Step } from "./scenario.ts";

const LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ";

function draw(rule: Draw, random: () => number): number | string {
  const below = (count: number): number => Math.floor(random() * count);
  if ("oneOf" in rule) return rule.oneOf[below(rule.oneOf.length)];
  if ("letters" in rule) return Array.from({ length: rule.letters }, () => LETTERS[below(LETTERS.length)]).join("");
  const { from, to, step } = rule;
  return Number((from + step * below(Math.floor((to - from) / step + 1e-9) + 1)).toPrecision(14));
}

/** The values of one run. */
export class Drawing {
  private readonly used = new Map<string, number | string>();

  constructor(private readonly rules: Readonly<Record<string, Draw>>, private readonly seed: string) {}

  /** The value that `text` stands for if it is `$Name` alone, and otherwise `text` with each `$Name` filled in. */
  value(text: string): number | string {
    const name = text.slice(1);
    if (text[0] !== "$" || !Object.hasOwn(this.rules, name)) return this.fill(text);
    this.used.set(name, draw(this.rules[name], seededRandom(hashOf(`${this.seed} ${name}`))));
    return this.used.get(name)!;
  }

  /** In C++, a negative number gets brackets, so that `5-$Shift` stays a subtraction. */
  fill(text: string): string {
    return text.replace(/(-?)\$(\w+)/g, (whole, minus: string, name: string) => {
      if (!Object.hasOwn(this.rules, name)) return whole;
      const value = `${this.value(`$${name}`)}`;
      return minus + (minus && value[0] === "-" ? `(${value})` : value);
    });
  }

  /** Says what has been drawn, if anything has. */
  get summary(): Phrase | undefined {
    const values = Array.from(this.used, ([code, value]) => phrase("is", { code, value }));
    return values.length > 0 ? phrase("drawn", { values: listed("and", values) }) : undefined;
  }
}

/** The scenario with its values drawn from its network's seed. It has no `draws` left. */
export function withDraws(scenario: Scenario): Scenario {
  if (!scenario.draws) return scenario;
  const drawing = new Drawing(scenario.draws, `${scenario.network.seed} ${scenario.drawSeed ?? ""}`);
  const place = ({ drawnLocation, ...actor }: ScenarioActor): ScenarioActor => {
    const [x, y, z] = actor.location.map((fixed, axis) => Number(drawing.value(drawnLocation?.[axis] ?? `${fixed}`)));
    return { ...actor, location: [x, y, z] };
  };
  const fill = (step: Step): Step => {
    if ("code" in step) return { ...step, code: { ...step.code, text: drawing.fill(step.code.text) } };
    if (step.kind === "logged") return { ...step, text: drawing.fill(step.text) };
    if (step.kind === "wait" && step.drawnMs) return { ...step, ms: Number(drawing.value(step.drawnMs)) };
    if (step.kind !== "neverSent" || typeof step.secret.value !== "string") return step;
    return { ...step, secret: { ...step.secret, value: drawing.value(step.secret.value) } };
  };
  const actors = scenario.actors.map(place);
  // A step that a `repeat` lists many times stays one object, so that it is compiled once.
  const filled = new Map([...new Set(scenario.steps)].map((step) => [step, fill(step)]));
  const steps = scenario.steps.map((step) => filled.get(step)!);
  return { ...scenario, actors, steps, draws: undefined, drawn: drawing.summary };
}
