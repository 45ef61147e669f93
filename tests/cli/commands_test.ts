import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { assertIncludes, assertSpansCover } from "../assertions.ts";
import { actorClass } from "../scenarios.ts";
import { codesOf, structFile } from "../serializers.ts";
import { CASES, sharedTest } from "../shared_cases.ts";
import { inFolder, task } from "./tasks.ts";

sharedTest("every serializer case", () => {
  const folder = join(CASES, "serializers");
  for (const run of JSON.parse(readFileSync(join(folder, "expected.json"), "utf8"))) {
    const into = run.into ? ["--into", JSON.stringify(run.into)] : [];
    const { code, json } = task(
      folder,
      "bits",
      ...run.files,
      "--struct",
      run.struct,
      "--value",
      JSON.stringify(run.value),
      ...into,
      "--json",
    );
    assert.equal(code, run.exit ?? 0, run.struct);
    assertSpansCover(json);
    for (const key of ["bitCount", "hex", "received"]) {
      if (key in run) assertIncludes(json[key], run[key], `${run.struct}.${key}`);
    }
    for (const wanted of run.codes ?? []) assert.ok(codesOf(json).includes(wanted), `${run.struct}: ${wanted}`);
  }
});

sharedTest("every shared scenario holds", () => {
  const folder = join(CASES, "scenarios");
  const names = readdirSync(folder);
  assert.ok(names.length > 0);
  for (const name of names) {
    const { code, json } = task(folder, "sim", name, "--json");
    assert.equal(code, 0, `${name}: ${JSON.stringify(json.diagnostics)}`);
    assert.ok(json.outcomes.length > 0, name);
  }
});

Deno.test("bits: readable output, exit statuses, and diagnostics on each", () => {
  const { text } = structFile("uint64 N;", "if (N != 5) Ar << N; check(N != 6);");
  inFolder({
    "A.h": text,
    "Wide.h": Buffer.from("\ufeff" + text.replaceAll("\n", "\r\n"), "utf16le"),
    "Bad.h": text.replace("Ar << N;", "Ar << ;"),
  }, (folder) => {
    const bits = (...args: string[]) => task(folder, "bits", "--struct", "FTest", ...args);
    assert.match(
      bits("A.h", "--value", '{"N": 18446744073709551615}').text,
      /FTest: 64 bits\nffffffffffffffff\n[^]*0 +64 +N +18446744073709551615 +A\.h:4/,
    );
    assert.equal(bits("Wide.h", "--json").json.spans[0].line, 4);
    assert.deepEqual(bits("A.h", "--decode", "0700000000000000", "--json").json.received, { N: 7 });
    for (
      const [args, status, code] of [
        [["A.h", "--value", '{"N": 5}'], 1, "bit-count-mismatch"],
        [["A.h", "--value", '{"N": 6}'], 1, "runtime"],
        [["Bad.h"], 2, "syntax"],
        [["A.h", "--value", "{N: 1}"], 2, "input"],
        [["A.h", "--value", '{"M": 1}'], 2, "input"],
        [["A.h", "--fuzz", "many"], 2, "input"],
        [["A.h", "--vaule", "{}"], 2, "input"],
        [["Missing.h"], 2, "input"],
      ] as const
    ) {
      const result = bits(...args, "--json");
      assert.deepEqual([result.code, result.json.diagnostics[0].code], [status, code], args.join(" "));
    }
  });
});

Deno.test("sim: --why and a failed expect print the page's sentences, with their lines", () => {
  const files = {
    "Box.h": actorClass(
      "ABox",
      "UPROPERTY(Replicated) int32 N = 0; int32 Local = 0;",
      "DOREPLIFETIME_CONDITION(ABox, N, COND_OwnerOnly);",
    ),
    "box.yaml": `sources: [Box.h]
actors: [{ name: Box, class: ABox }]
steps: [{ on: server, do: "Box->N = Box->Local = 1;" }, { waitMs: 200 }, { on: client1, expect: Box->N == 1 }]`,
  };
  inFolder(files, (folder) => {
    const { text } = task(folder, "sim", "box.yaml", "--why", "Box");
    const sentence = "COND_OwnerOnly: this client does not own the actor. (Box.h:4)";
    assert.ok(text.includes(`Box.N on client1:\n      0 ms  ${sentence}`), text);
    assert.ok(text.includes(`There, Box->N is 0. Box.N: ${sentence}`), text);
    assert.match(text, /Box on client1:\n.*was relevant here, as it is within its cull distance/);
    assert.match(text, /Box.Local on client1:\nat the end +It is not marked Replicated/);
  });
});

Deno.test("sim: sources beside the scenario, and mistakes with their place", () => {
  const scenario = "sources: [Code.cpp]\nsteps:\n  - { on: server, expect: Answer == 42 }\n";
  const files = {
    "Code.cpp": "int32 Answer = 42;",
    "good.yaml": scenario,
    "wrong.yaml": scenario.replace("42", "41"),
    "typo.yaml": scenario.replace("expect", "expcet"),
    "code.yaml": "code: |\n  int32 F()\n  {\n    return nullptr;\n  }\nsteps: [{ on: server, do: F() }]",
    "lost.yaml": "sources: [Gone.cpp]",
    "long.yaml": "steps: [{ waitMs: 600001 }]",
  };
  inFolder(files, (folder) => {
    const outcome = (name: string) => {
      const { code, text, errors } = task(folder, "sim", name);
      return `${code} ${errors || text}`;
    };
    assert.match(outcome("good.yaml"), /^0 [^]*1 of 1 held/);
    assert.match(outcome("wrong.yaml"), /^1 \s*wrong\.yaml:3:5: error \[expectation\].*Answer is 42/);
    assert.match(outcome("typo.yaml"), /^2 typo\.yaml:3:19: .*Did you mean 'expect'/);
    assert.match(outcome("code.yaml"), /^2 code\.yaml:4:12: error \[type\]/);
    assert.match(outcome("lost.yaml"), /^2 lost\.yaml:1:11: .*no such file/);
    assert.match(outcome("long.yaml"), /^2 .*\[limit\].*ten simulated minutes/);
  });
});
