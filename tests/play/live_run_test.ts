import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Trace } from "../../core/net/trace/trace.ts";
import { LiveRun } from "../../core/play/live_run.ts";
import { takesOf, withPlayed, withTakeFrom } from "../../core/play/recording.ts";
import { scenarioText } from "../../core/play/scenario_text.ts";
import {
  applyExperiment,
  type Experiment,
  runScenario,
  type Scenario,
  type TakeEvent,
} from "../../core/scenario/mod.ts";
import { parseScenario } from "../../core/scenario/scenario_schema.ts";
import { KART, kartScenario } from "./kart.ts";

type Act = { press: string; value?: number[] } | { release: string } | {
  network: { latencyMs?: number; loss?: number };
};
/** A drawn frame: how long it is, and what the user did before it. */
type Slice = readonly [ms: number, act?: Act];

function play(scenario: Scenario, before: Experiment, on: string, fromMs: number, slices: readonly Slice[]) {
  const open = withTakeFrom(before, on, fromMs);
  const live = new LiveRun({ scenario, files: [] }, open, true);
  const events: TakeEvent[] = [];
  Array.from(live.open());
  for (const [ms, act] of slices) {
    const now = act ? [{ ...act, atMs: live.nowMs }] : [];
    events.push(...now);
    Array.from(live.advance(now, live.nowMs + ms));
    live.frame();
  }
  const trace = live.trace();
  live.close();
  return { trace, experiment: withPlayed(open, events, live.nowMs) };
}

function replay(scenario: Scenario, experiment: Experiment): Trace {
  const { trace, diagnostics } = runScenario(applyExperiment(scenario, experiment));
  assert.deepEqual(diagnostics.filter(({ severity }) => severity === "error"), []);
  return trace!;
}

function wire({ packets }: Trace): unknown[] {
  return packets.map(({ from, to, sentMs, arrivalMs, hex }) => [from, to, sentMs, arrivalMs, hex]);
}

function xOf({ machines }: Trace, pawn: string): number {
  return Math.round(machines[0].objects.find(({ name }) => name === pawn)!.location![0]);
}

const SCRIPT = `
frameRate: { server: 20, clients: 60, client3: 45 }
network: { jitterMs: 20 }
steps:
  - { on: client1, hold: MoveForward, forMs: 700 }
  - { on: client2, hold: MoveForward, value: -1, forMs: 900 }
  - { waitMs: 450 }
  - { on: server, expect: "Pawn1 != nullptr" }
  - { waitMs: 600 }
  - { join: client3 }
  - { waitMs: 500 }
`;

function slices(inputs: readonly string[]): fc.Arbitrary<Slice[]> {
  const input = fc.constantFrom(...inputs);
  const act = fc.oneof(
    fc.record({ press: input, value: fc.constantFrom([1], [-1], [1, 1]) }),
    fc.record({ release: input }),
    fc.record({ network: fc.record({ latencyMs: fc.nat(200), loss: fc.constantFrom(0, 0.3) }) }),
  );
  const slice = fc.tuple(fc.integer({ min: 1, max: 60 }), fc.option(act, { nil: undefined, freq: 2 }));
  return fc.array(slice, { minLength: 20, maxLength: 40 });
}

const CHARACTER = parseScenario({
  name: "stock.yaml",
  text: "classes: { pawn: ACharacter }\nframeRate: { clients: 60 }",
}, () => []);

for (
  const [what, scenario, inputs] of [
    ["a kart beside a script", kartScenario(SCRIPT), ["MoveForward", "Unbound"]],
    ["a stock character", CHARACTER, ["Pawn.Move", "Pawn.Jump", "Pawn.Turn"]],
  ] as const
) {
  Deno.test(`a live run and its replay send the same packets, also after playing on from earlier: ${what}`, async () => {
    const take = fc.tuple(fc.constantFrom("client1", "client2"), fc.nat(600), slices(inputs));
    await fc.assert(
      fc.property(take, take, (first, second) => {
        let experiment: Experiment = {};
        for (const [on, fromMs, played] of [first, second]) {
          const live = play(scenario, experiment, on, fromMs, played);
          experiment = live.experiment;
          const replayed = replay(scenario, experiment);
          // An earlier take on another machine may outlast this one.
          assert.deepEqual(wire(replayed).slice(0, live.trace.packets.length), wire(live.trace));
          assert.equal(
            replayed.packets.filter(({ sentMs }) => sentMs <= live.trace.durationMs).length,
            live.trace.packets.length,
          );
        }
      }),
      { seed: 1, numRuns: 8 },
    );
  });
}

const DRIVE: readonly Slice[] = [[1000, { press: "MoveForward", value: [1] }], [500, { release: "MoveForward" }]];

Deno.test("the same keys are played again with new code, and one that is no longer bound only warns", () => {
  const { experiment, trace } = play(kartScenario(), {}, "client1", 0, DRIVE);
  assert.equal(xOf(trace, "Pawn1"), 300);
  assert.equal(xOf(replay(kartScenario("", KART.replace("300", "600")), experiment), "Pawn1"), 600);
  const unbound = replay(kartScenario("", KART.replace('"MoveForward"', '"Gas"')), experiment);
  assert.equal(xOf(unbound, "Pawn1"), 0);
  assert.match(unbound.log.find(({ level }) => level === "warning")!.text, /MoveForward .* nothing is bound/);
});

Deno.test("a slider acts from its moment, over the experiment's own settings", () => {
  const moved: Slice[] = [DRIVE[0], [500, { network: { latencyMs: 200 } }]];
  const { experiment } = play(kartScenario(), { network: { latencyMs: 80 } }, "client1", 0, moved);
  const { packets } = replay(kartScenario(), experiment);
  const delays = (isLate: boolean) =>
    new Set(
      packets.filter(({ sentMs }) => sentMs > 1000 === isLate).map((it) => Math.round(it.arrivalMs! - it.sentMs)),
    );
  assert.deepEqual([delays(false), delays(true)], [new Set([80]), new Set([200])]);
});

Deno.test("playing on from earlier drops the rest of that take and lets go of its keys", () => {
  const first = play(kartScenario(), {}, "client1", 0, DRIVE);
  const { experiment, trace } = play(kartScenario(), first.experiment, "client1", 500, [[2000]]);
  assert.equal(xOf(trace, "Pawn1"), 150);
  assert.deepEqual(takesOf(experiment).map(({ atMs, untilMs }) => [atMs, untilMs]), [[0, 2500]]);
});

Deno.test("the script goes on but for the played machine, unless its steps or the play key say otherwise", () => {
  const ends = (mark: string, rest: string = ""): number[] => {
    const scenario = kartScenario(`${rest}\nsteps:
      - { on: client1, hold: MoveForward, forMs: 1000 ${mark} }
      - { on: client2, hold: MoveForward, forMs: 1000 ${mark} }
      - { waitMs: 2000 }
      - { on: server, expect: "false" }`);
    const trace = replay(scenario, play(scenario, {}, "client1", 500, [[2000]]).experiment);
    return [xOf(trace, "Pawn1"), xOf(trace, "Pawn2")];
  };
  assert.deepEqual(ends(""), [150, 300]);
  assert.deepEqual(ends(", duringPlay: true"), [300, 300]);
  assert.deepEqual(ends(", duringPlay: false"), [150, 150]);
  assert.deepEqual(
    ends("", "play: { steps: [{ waitMs: 100 }, { on: client2, hold: MoveForward, value: -2, forMs: 1000 }] }"),
    [
      150,
      -450,
    ],
  );
});

Deno.test("a recording written as a scenario file sends the same packets", () => {
  const scenario = kartScenario(`${SCRIPT}actors: [{ name: Rock, class: AActor, count: 2 }]`);
  const { experiment, trace } = play(scenario, {}, "client1", 500, [...DRIVE, [300, { network: { loss: 0.5 } }]]);
  const text = scenarioText(applyExperiment(scenario, experiment), ["Kart.h"]);
  assert.match(text, /^ {2}- \{ on: client1, press: MoveForward, value: 1 \}$/m);
  const written = parseScenario({ name: "played.yaml", text }, (name) => ({ name, text: KART }));
  assert.deepEqual(wire(runScenario(written).trace!), wire(trace));
});

Deno.test("a live run remembers only its last seconds, even when acks come later than that", () => {
  const live = new LiveRun(
    { scenario: kartScenario("network: { latencyMs: 2000 }"), files: [] },
    withTakeFrom({}, "client1", 0),
  );
  Array.from(live.open());
  const sizes = [30_000, 60_000].map((untilMs) => {
    let most = 0;
    while (live.nowMs < untilMs) {
      Array.from(live.advance([{ atMs: live.nowMs, press: "MoveForward", value: [1] }], live.nowMs + 100));
      most = Math.max(most, live.recordCount);
    }
    return most;
  });
  live.close();
  assert.ok(sizes[0] > 0 && sizes[1] < sizes[0] * 1.2, `${sizes}`);
});

Deno.test("mistakes in the play key are named", () => {
  for (
    const [rest, message] of [
      ["play: { keys: { Spacebar: Jump } }", /no key named Spacebar.*SpaceBar/],
      ["play: { on: server }", /No player is on server/],
      ["play: { on: client3 }", /No player is on client3/],
      ["play: { steps: [{ on: server, expect: 'true' }] }", /Nothing is checked during play/],
      ["steps: [{ on: server, read: '1', duringPlay: true }]", /Nothing is checked during play/],
    ] as const
  ) assert.throws(() => kartScenario(rest), message);
});
