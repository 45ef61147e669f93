import assert from "node:assert/strict";
import { seededRandom } from "../../../../../core/net/transport/link.ts";
import { actorClass, on, simulate } from "../../../../scenarios.ts";
import { assertAgreement, ms, run, sprinter, stockRunner, walk } from "./runners.ts";

const SEEDS = Number(Deno.env.get("MOVEMENT_SEEDS") ?? 8);
const RATES = [15, 20, 30, 45, 60, 90, 120, 144];

/** A wall, a step and a box to jump onto, the same on every machine. */
const BOXES = [[250, 0, 0, 30, 400, 200], [-200, 0, -88, 80, 300, 30], [0, 260, -88, 150, 80, 70]];
const LEVEL = BOXES.map(([, , , ...extent], index) =>
  actorClass(`ABox${index}`, "").replace(
    /RootComponent = [^;]*;/,
    `auto* Box = CreateDefaultSubobject<UBoxComponent>("Box"); RootComponent = Box;
     Box->SetBoxExtent(FVector(${extent})); Box->SetCollisionProfileName("BlockAll");`,
  )
).join("");
const ACTORS = BOXES.map((box, index) => ({
  name: `Box${index}`,
  class: `ABox${index}`,
  location: box.slice(0, 3),
  placed: true,
}));

/** Two players walk, turn, jump, crouch and sprint at random for some seconds, and then come to rest. */
function play(seed: number, network: object = {}): Parameters<typeof run> {
  const random = seededRandom(seed);
  const pick = <T>(choices: readonly T[]): T => choices[Math.floor(random() * choices.length)];
  const sprints = seed % 2 === 0;
  const steps: object[] = [];
  for (let count = 0; count < 30; count++) {
    const player = pick([1, 2]);
    const client = `client${player}`;
    const forMs = 30 + Math.round(random() * 700);
    const heading = random() * 2 * Math.PI;
    const tilt = pick([1, 1, 0.4]);
    const move = walk(forMs, client, [tilt * Math.cos(heading), tilt * Math.sin(heading)]);
    steps.push(
      pick([
        move,
        move,
        move,
        { on: client, hold: "Pawn.Jump", forMs },
        { on: client, hold: "Pawn.Crouch", forMs },
        { on: client, hold: "Pawn.Turn", value: [random() * 400 - 200, 20], forMs },
        sprints ? on(client, `Pawn${player}->Move()->bWantsToSprint = ${pick([true, false])};`) : move,
      ]),
      ms(Math.round(random() * 250)),
    );
  }
  steps.push(ms(800), { network: { loss: 0, jitterMs: 0 } }, ms(3000));
  const setUp = `JumpMaxHoldTime = ${pick([0, 0.3])}; JumpMaxCount = ${pick([1, 2])};`;
  return [LEVEL + (sprints ? sprinter() : stockRunner("", setUp)), steps, {
    actors: ACTORS,
    frameRate: { server: pick(RATES), client1: pick(RATES), client2: pick(RATES) },
    network: { latencyMs: pick([0, 10, 50, 120, 250]), seed, ...network },
  }];
}

Deno.test("with the same code on both sides and no loss, there is no correction at any lag or frame rate", () => {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const trace = run(...play(seed));
    const { corrections, predictions } = trace.movement;
    assert.deepEqual(corrections.slice(0, 1), [], `seed ${seed}`);
    assert.deepEqual(predictions.map(({ actor }) => actor).sort(), ["Pawn1", "Pawn2"]);
    assert.ok(predictions.every(({ errors }) => errors.length === 2 && errors[1] === 0), `seed ${seed} drifts`);
    assertAgreement(trace, `seed ${seed}`);
  }
});

Deno.test("after loss and jitter stop, all machines agree", () => {
  let corrections = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const trace = run(...play(seed, { loss: 0.3, jitterMs: seed % 3 * 40 }));
    corrections += trace.movement.corrections.length;
    assertAgreement(trace, `seed ${seed}`);
  }
  assert.ok(corrections > SEEDS);
});

Deno.test("the same keys give the same trace, and the same packets and corrections without labels", () => {
  for (const seed of [101, 102]) {
    const [code, steps, settings] = play(seed, { loss: 0.3 });
    const first = run(code, steps, settings);
    assert.deepEqual(run(code, steps, settings), first);
    const plain = simulate({ code, classes: { pawn: "ARunner" }, clients: 2, steps, ...settings }, false).trace!;
    assert.deepEqual(plain.packets.map(({ hex }) => hex), first.packets.map(({ hex }) => hex));
    assert.ok(first.movement.corrections.length > 0);
    const [without, labelled] = [plain, first].map(({ movement }) =>
      movement.corrections.map(({ applied }) => applied)
    );
    assert.deepEqual(without, labelled);
  }
});
