import assert from "node:assert/strict";
import { InputError, parseScenario } from "../../core/mod.ts";

function stepsOf(...lines: string[]) {
  const text = `steps:\n${lines.map((line) => `  - ${line}\n`).join("")}`;
  return parseScenario({ name: "test.yaml", text }, () => []).steps;
}

Deno.test("a repeat is written out, and each step keeps its line", () => {
  const steps = stepsOf("{ measure: start }", "{ repeat: 2, steps: [{ waitMs: 5 }, { leave: client1 }] }");
  assert.deepEqual(steps.map(({ kind, at }) => `${kind}:${at.line}`), [
    "measure:2",
    "wait:3",
    "leave:3",
    "wait:3",
    "leave:3",
  ]);
});

Deno.test("a drop and a corruption keep the form in which exercise folders store them", () => {
  const steps = stepsOf("{ drop: { to: client1 } }", "{ corrupt: { from: client2, bit: 90 } }");
  assert.deepEqual(JSON.parse(JSON.stringify(steps.map(({ at: _at, ...step }) => step))), [
    { kind: "mishap", client: "client1", isToServer: false, mishap: "drop" },
    { kind: "mishap", client: "client2", isToServer: true, mishap: 90 },
  ]);
});

Deno.test("a step whose keys do not go together is refused on its line", async (t) => {
  const mistakes: [string, RegExp][] = [
    ["{ on: server }", /exactly one of .* this has none/],
    ["{ waitMs: 1, join: client3 }", /this has waitMs and join/],
    ["{ expect: 'true' }", /needs 'on', to say which machine/],
    ["{ press: Fire }", /needs 'on', to say whose input/],
    ["{ on: client1, waitMs: 1 }", /cannot be on client1/],
    ["{ waitMs: 1, as: time }", /Only a 'read' or a 'budget'/],
    ["{ on: client1, release: Fire, value: 1 }", /Only a 'press'/],
    ["{ drop: { to: client1, from: client1 } }", /either 'to' or 'from'/],
    ["{ repeat: 2, waitMs: 1 }", /'repeat' and 'steps', and nothing else/],
  ];
  for (const [step, message] of mistakes) {
    await t.step(step, () => {
      assert.throws(() => stepsOf("{ waitMs: 1 }", step), (error) => {
        assert.ok(error instanceof InputError);
        assert.deepEqual(error.diagnostics.map(({ line }) => line), [3]);
        assert.match(error.diagnostics[0].message, message);
        return true;
      });
    });
  }
});

Deno.test("a lone ! is an error, as YAML would drop it and invert the check", () => {
  const parse = (value: string) =>
    parseScenario({ name: "test.yaml", text: `steps:\n  - on: server\n    expect: ${value}\n` }, () => assert.fail());
  assert.throws(() => parse("! true"), /reads this '!' as a tag/);
  assert.equal(parse('"! true"').steps.length, 1);
});
