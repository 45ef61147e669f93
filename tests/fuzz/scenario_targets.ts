/** Targets that run whole scenarios: their YAML, code with unknown names, and characters on a damaged network. */
import assert from "node:assert/strict";
import { stringify } from "yaml";
import { InputError } from "../../core/input/mod.ts";
import { runScenario, type Scenario } from "../../core/scenario/mod.ts";
import { parseScenario } from "../../core/scenario/scenario_schema.ts";
import type { Random } from "../differential/random.ts";
import { actorClass } from "../scenarios.ts";
import { exampleFiles, smallLessons } from "./corpus.ts";
import { mutateData, mutateText } from "./mutations.ts";
import { ranWell, type Trial } from "./trial.ts";

/** Damage can make a wait far longer, which would find nothing more. */
const LONGEST_WAIT_MS = 600;

function runsWell(scenario: Scenario, keep: "everything" | "summary") {
  const steps = scenario.steps.slice(0, 60).map((step) =>
    step.kind === "wait" ? { ...step, ms: Math.min(step.ms, LONGEST_WAIT_MS) } : step
  );
  const result = runScenario({ ...scenario, steps, actors: scenario.actors.slice(0, 40) }, [], { keep });
  for (const { message } of result.outcomes) assert.doesNotMatch(message, /\{\w+\}|\[object /);
  return { result, isSound: ranWell(result) };
}

function parsed(text: string) {
  try {
    return parseScenario({ name: "fuzz.yaml", text }, (name) => exampleFiles().filter((file) => file.name === name));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    ranWell(error);
    return undefined;
  }
}

const CRATE = actorClass(
  "ACrate",
  `UPROPERTY(Replicated) int32 Ammo = 0; UPROPERTY(ReplicatedUsing = OnRep_Code) FString Code;
  UFUNCTION() void OnRep_Code() { Ammo += UShop::Price(); }
  UFUNCTION(Server, Reliable) void Open(); void Open_Implementation() { Rattle(); } void Rattle() {}`,
  "DOREPLIFETIME(ACrate, Ammo); DOREPLIFETIME(ACrate, Code);",
);

/** Between them they have every key and kind of step. */
const SCENARIOS: readonly object[] = [{
  format: 1,
  code: CRATE,
  strict: false,
  assume: { "UShop::Price": "0" },
  defaults: { ACrate: { Ammo: "3" } },
  skip: ["ACrate::Rattle"],
  server: "listen",
  clients: 2,
  replay: true,
  network: { latencyMs: 30, jitterMs: 5, loss: 0, seed: 3 },
  frameRate: { server: 20, client2: 60 },
  engine: { pushModel: false, bytesPerSecond: 50_000, reliableBuffer: 256, autoRegister: true },
  draw: {
    Ammo: [10_000, 30_000],
    Far: { from: 4, to: 9, step: 0.5 },
    Delay: { oneOf: [200, 250] },
    Code: { letters: 6 },
  },
  actors: [{ name: "Crate", class: "ACrate", owner: "PC1", location: ["$Far", 0, 0], placed: false }],
  dropPackets: [{ from: "server", to: "client2", ordinal: 900 }],
  steps: [
    { measure: "start" },
    { on: "client1", holdBack: "Crate.Ammo" },
    { on: "client1", holdBack: "Crate.Code" },
    { on: "server", do: 'Crate->Ammo = $Ammo; Crate->Code = TEXT("$Code");' },
    { on: "client1", do: "Crate->Open();" },
    { waitMs: "$Delay" },
    { on: "client1", letThrough: ["Crate.Ammo", "Crate.Code"], everyOrder: true, gapMs: 100 },
    { repeat: 2, steps: [{ waitMs: 100 }] },
    { on: "client1", expect: "Crate->Ammo == $Ammo", because: "It was let through." },
    { on: "client1", sameAsServer: "Crate->Code" },
    { on: "server", ran: "Crate.Open", times: 1 },
    { on: "client1", sent: "*", atMost: 2 },
    { on: "client1", called: "OnRep_Code", atLeast: 1 },
    { neverSent: { to: "client2", value: 987_654 } },
    { join: "client3" },
    { leave: "client2" },
    { connected: { client2: false } },
    { budget: { to: "client1", actor: "Crate", maxBits: 9000 } },
  ],
}, {
  sources: ["SprintSavedMove.cpp"],
  classes: { pawn: "ASprinter" },
  frameRate: { clients: 40 },
  play: {
    on: "client1",
    keys: { W: { press: "MoveForward", value: 1, label: "Go" }, LeftShift: "Sprint" },
    watch: ["Pawn1.bHidden"],
    steps: [{ on: "client2", hold: "MoveForward", forMs: 100 }],
  },
  steps: [
    { on: "client1", hold: "MoveForward", value: 1, forMs: 300 },
    { on: "client2", press: "Pawn.Move", value: [0, 1] },
    { on: "client1", press: "Sprint", duringPlay: false },
    { drop: { to: "client2" } },
    { on: "client2", network: { latencyMs: 80 } },
    { waitMs: 400 },
    { on: "client1", release: "Sprint" },
    { on: "server", read: "Pawn1->GetActorLocation().X", as: "x" },
    { budget: { to: "client1", actor: "Pawn1", maxCorrections: 50, maxJumpCm: 900, maxErrorCm: 900 } },
  ],
}];

export function scenarioTarget() {
  for (const data of SCENARIOS) {
    const scenario = parseScenario(
      { name: "fuzz.yaml", text: stringify(data) },
      (name) => exampleFiles().filter((file) => file.name === name),
    );
    assert.deepEqual(runsWell(scenario, "summary").result.diagnostics.filter((it) => it.severity === "error"), []);
  }
  return (random: Random): Trial => {
    const data = random.pick(SCENARIOS);
    const text = random.below(6) === 0
      ? mutateText(random, stringify(data), stringify(random.pick(SCENARIOS)))
      : stringify(mutateData(random, data, SCENARIOS));
    const keep = random.pick(["everything", "summary"] as const);
    const accepts = () => {
      const scenario = parsed(text);
      return scenario !== undefined && runsWell(scenario, keep).isSound;
    };
    return { shown: text, accepts };
  };
}

const ASSUMED_VALUES = ["1", "true", "nullptr", "-2.5f", 'TEXT("a")', "FVector(1, 2, 3)", "this", "{}", "Missing()"];

/** A solution in which some names have become unknown, run as a game's code is and not as a lesson's. */
export function assumptionTarget() {
  const lessons = smallLessons().flatMap(({ id, exercise, solution }) =>
    exercise.kind === "network" ? [{ id, scenario: exercise.scenario, solution }] : []
  );
  return (random: Random): Trial => {
    const { id, scenario, solution } = random.pick(lessons);
    const file = random.pick(solution);
    let text = random.below(4) === 0 ? mutateText(random, file.text, file.text) : file.text;
    for (let left = 1 + random.below(3); left > 0; left--) {
      const name = random.pick([...text.matchAll(/\b[A-Z][a-z]\w+|\b[AUF][A-Z][a-z]\w+/g)]);
      if (!name) break;
      const unknown = random.pick([`${name[0]}Zed`, "Zed", "UZed::Get()->Zed", "Zed()", "Zed[0]", "FZed", "*Zed"]);
      text = text.slice(0, name.index) + unknown + text.slice(name.index + name[0].length);
    }
    const assume = random.below(2) ? undefined : { Zed: { text: random.pick(ASSUMED_VALUES), at: scenario.at } };
    const files = [...solution.map((other) => other === file ? { ...file, text } : other), ...scenario.files];
    const steps = scenario.steps.slice(0, 6);
    return {
      shown: `${id}, Zed: ${assume?.Zed.text}\n${text}`,
      accepts: () => runsWell({ ...scenario, files, steps, strict: false, assume }, "summary").isSound,
    };
  };
}

/** Characters that move while bits of their packed moves and corrections are flipped. */
export function movementTarget() {
  const casts = [
    { classes: { pawn: "ACharacter" } },
    { sources: ["SprintSavedMove.cpp"], classes: { pawn: "ASprinter" } },
    { sources: ["SprintOnClient.cpp"], classes: { pawn: "ASprinter" } },
  ];
  return (random: Random): Trial => {
    const flip = () => ({
      corrupt: { [random.pick(["from", "from", "to"])]: "client1", bit: 110 + random.below(random.pick([120, 400])) },
    });
    const mischief = () =>
      random.oneOf<object>(
        flip,
        flip,
        flip,
        () => ({ on: "client1", hold: "Pawn.Move", value: [random.below(3) - 1, 1], forMs: 1 + random.below(200) }),
        () => ({ on: "client1", do: "if (Pawn1) Pawn1->Jump();" }),
        () => ({ on: "server", do: "if (Pawn1) Pawn1->LaunchCharacter(FVector(300, 0, 300), false, false);" }),
        () => ({ on: "client1", do: "if (Pawn1) Pawn1->AddActorWorldOffset(FVector(0, 90, 0));" }),
        () => ({ network: { loss: random.below(5) / 10, jitterMs: random.below(90) } }),
      );
    const text = stringify({
      ...random.pick(casts),
      server: random.pick(["dedicated", "listen"]),
      network: { latencyMs: 20, seed: random.below(1000) },
      steps: [
        { on: "client1", press: "Pawn.Move" },
        ...random.several(3, 10, () => [mischief(), { waitMs: 34 * (1 + random.below(2)) }]).flat(),
        { waitMs: 200 },
      ],
    });
    const keep = random.pick(["everything", "summary"] as const);
    const accepts = () => {
      const { result: { trace, summary, diagnostics } } = runsWell(parsed(text)!, keep);
      // No damage on the wire is the fault of this code.
      for (const { severity, message } of diagnostics) assert.ok(severity !== "error", message);
      return !(trace ?? summary)!.log.some(({ level }) => level === "error");
    };
    return { shown: text, accepts };
  };
}
