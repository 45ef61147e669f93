import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { stringify } from "yaml";
import { runScenario } from "../../core/scenario/mod.ts";
import { jsonPieces } from "../../tools/cli/json_pieces.ts";
import { ProgressLine } from "../../tools/cli/terminal.ts";
import { CHECKOUT } from "../../tools/site/checkout.ts";
import { scenarioOf } from "../scenarios.ts";
import { deno, scratch, task, taskCommand } from "./tasks.ts";

const urlOf = (path: string) => JSON.stringify(pathToFileURL(join(CHECKOUT, path)));

/** Runs a command whose whole work is `body`. */
function commandThat(body: string) {
  using folder = scratch({
    "command.ts": `import { reportOwnFault, runCommand } from ${urlOf("tools/cli/command.ts")};
      import { WorkerPool } from ${urlOf("tools/lessons/worker_pool.ts")};
      await runCommand("", [], async () => { ${body}; return { diagnostics: [], hasFailed: true }; });`,
  });
  return deno(CHECKOUT, "run", "-q", "-A", "--config", "deno.json", folder.at("command.ts"));
}

const BUGS: Record<string, string> = {
  "a throw": "JSON.parse('null').member",
  "a full stack": "const recurse = () => recurse() + 1; recurse()",
  "a rejection that nothing awaits": "Promise.reject('text')",
  "a throw in a timer": "setTimeout(() => { throw new Error('late'); })",
  "a throw in a worker": `using pool = new WorkerPool({ onFault: reportOwnFault });
    await pool.run({ request: { files: [] } })`,
};

for (const [name, body] of Object.entries(BUGS)) {
  Deno.test(`${name} exits with 3, and is called RepLab's fault`, () => {
    const { code, errors } = commandThat(body);
    assert.match(errors, /^RepLab itself failed\. This is a bug in RepLab/m);
    assert.equal(code, 3);
  });
}

Deno.test("without a bug, the same command exits with 1", () => assert.equal(commandThat("").code, 1));

Deno.test("JSON in pieces is the text of JSON.stringify", () => {
  const long = Array.from({ length: 300 }, (_, index) => index % 2 ? { index } : undefined);
  const data = {
    a: undefined,
    'b"': [undefined, NaN, [], {}, "\ud800"],
    long,
    deep: [[[[[[[[1]]]]]]]],
    at: new Date(0),
  };
  assert.equal([...jsonPieces({ ...data, long: long.values() })].join(""), JSON.stringify(data));
});

const CHATTY = { clients: 4, steps: [{ waitMs: 4000 }] };

Deno.test("sim --json has the whole trace, and a reader that leaves early changes nothing", async () => {
  using folder = scratch({ "a.yaml": stringify(CHATTY) });
  const { json } = task(folder.path, "sim", "a.yaml", "--json");
  const { trace } = runScenario(scenarioOf(CHATTY));
  assert.deepEqual(json, JSON.parse(JSON.stringify({ ...trace, outcomes: [], diagnostics: [] })));
  const child = taskCommand(folder.path, "sim", "a.yaml", "--json").spawn();
  await child.stdout.cancel();
  assert.doesNotMatch(await new Response(child.stderr).text(), /error|pipe|failed/i);
  assert.equal((await child.status).code, 0);
});

Deno.test("progress is quiet at first, rare in a log, and one erased line on a terminal", () => {
  const shownAt = (times: number[], columns?: () => number) => {
    let [printed, nowMs] = ["", 0];
    const line = new ProgressLine((text) => printed += text, () => nowMs, columns);
    for (nowMs of times) line.show(() => `${nowMs} ms\x07`);
    line.erase();
    return printed;
  };
  assert.equal(shownAt([10, 900]) + shownAt([10, 900], () => 80), "");
  assert.equal(shownAt([4000, 5000, 9000, 15_000]), "5000 ms\\x07\n15000 ms\\x07\n");
  assert.equal(shownAt([1000, 1050, 1100], () => 5), "\r\x1b[K1000\r\x1b[K1100\r\x1b[K");
});
