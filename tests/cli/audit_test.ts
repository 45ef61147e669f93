import assert from "node:assert/strict";
import { symlinkSync } from "node:fs";
import { player } from "../audit/auditing.ts";
import { refused, scratchCourse, succeeded, task } from "./tasks.ts";

const HERO = player("\nFire();", "void Fire() {\n--Ammo; }");
const project = (files = {}) => scratchCourse({ "Source/My Game/Hero.h": HERO, ...files });

Deno.test("audit prints the map and each finding, and exits with 1", () => {
  using folder = project();
  const { code, text, errors } = task(folder.path, "audit", "Source");
  assert.match(text, /AHero : ACharacter[^]*Ammo +int32 +32 +COND_None[^]*1 finding in 1 file/);
  assert.match(
    errors,
    /Hero\.h:7:\d+: warning \[client-write\][^]*Calls: AHero::Act[^]*AHero::Fire[^]*Fix:[^]*Lesson: replicated-property/,
  );
  assert.equal(code, 1);
  const { json } = task(folder.path, "audit", "Source", "--json");
  assert.deepEqual([json.classes[0].name, json.diagnostics[0].lesson], ["AHero", "replicated-property"]);
});

Deno.test("a baseline accepts today's findings after they move, and no new one", () => {
  using folder = project();
  succeeded(task(folder.path, "audit", "Source", "--write-baseline", "known.json"));
  folder.write({ "Source/My Game/Hero.h": `\uFEFF// Moved.\n\n${HERO}`.replaceAll("\n", "\r\n") });
  assert.match(
    succeeded(task(folder.path, "audit", "Source", "--baseline", "known.json")).text,
    /0 findings.*1 more in the baseline/,
  );

  folder.edit("Source/My Game/Hero.h", "--Ammo; }", "--Ammo; }\nvoid PawnClientRestart() override { Ammo = 9; }");
  const { code, json } = task(
    folder.path,
    "audit",
    "Source",
    "--baseline",
    "known.json",
    "--sarif",
    "out.sarif",
    "--json",
  );
  assert.deepEqual([code, json.diagnostics.map(({ line }) => line)], [1, [10]]);
  const { version, runs: [{ tool, results }] } = JSON.parse(folder.read("out.sarif"));
  assert.deepEqual([version, tool.driver.rules], ["2.1.0", [{ id: "client-write" }]]);
  assert.deepEqual(results.map((result) => result.suppressions?.length), [1, undefined]);
  assert.equal(results[0].locations[0].physicalLocation.artifactLocation.uri, "Source/My%20Game/Hero.h");
  assert.equal(results[0].codeFlows[0].threadFlows[0].locations.length, 2);
});

Deno.test("audit exits with 2 when it cannot read its input", () => {
  using folder = project({ "bad.json": '{ "format": 2, "findings": [] }', "Broken.h": "/* never closed" });
  refused(task(folder.path, "audit", "Broken.h"), /Broken\.h:1:[^]*nothing was audited/);
  refused(task(folder.path, "audit"), /Name the folder/);
  refused(task(folder.path, "audit", "Nowhere"), /Cannot read .*Nowhere/);
  refused(task(folder.path, "audit", "Source", "--baseline", "none.json"), /Cannot read .*none\.json/);
  refused(task(folder.path, "audit", "Source", "--baseline", "bad.json"), /bad\.json:1:.*format/);
  refused(task(folder.path, "audit", "Source", "--sarif", "no/such/out.sarif"), /Cannot write/);
});

Deno.test("a file that cannot be opened is named, and the rest is audited", () => {
  using folder = project();
  symlinkSync(folder.at("gone.h"), folder.at("Source/Link.h"));
  const { code, errors } = task(folder.path, "audit", "Source");
  assert.match(errors, /client-write[^]*Link\.h:1:1: note \[not-audited\]: Cannot read/);
  assert.equal(code, 1);
});
