import assert from "node:assert/strict";
import { readSources } from "../../../client/project/file_intake.ts";
import { afterPlaygroundRun, NO_RUN, type PlaygroundRun } from "../../../client/playground/playground_run.ts";
import { runPlayground } from "../../../client/playground/run_playground.ts";
import { afterScenarioRun, NO_SCENARIO_RUN } from "../../../client/playground/scenario_session.ts";
import { streamScenarioFile } from "../../../client/playground/stream_scenario.ts";
import { modeOf, withFiles, withKnownPaths, type Workspace } from "../../../client/playground/workspace.ts";
import { STRINGS } from "../../../client/strings/mod.ts";
import { PLAYGROUND_STRINGS } from "../../../client/strings/playground_strings.ts";
import { finished } from "../../../core/input/progress.ts";
import { runSerializer } from "../../../core/serializer/run_serializer.ts";
import { loadExamples } from "../../../tools/site/examples.ts";

const examples = loadExamples();
const workspaceOf = (id: string) => examples.find((example) => example.id === id)!.workspace;
const run = (workspace: Workspace, flips: number[] = []) => runPlayground({ ...workspace, flips });

function edited(workspace: Workspace, from: string, to: string): Workspace {
  return { ...workspace, files: workspace.files.map(({ name, text }) => ({ name, text: text.replaceAll(from, to) })) };
}

for (const { id, title, shows, workspace } of examples.filter(({ workspace }) => workspace.struct)) {
  Deno.test(`the example "${title}" shows what it claims, and fuzzing finds no more`, () => {
    const { reception, diagnostics } = run(workspace);
    const fuzzed = runSerializer({ files: workspace.files, struct: id, fuzz: { runs: 200 } });
    assert.ok(reception);
    const codes = (found: readonly { code: string }[]) => [...new Set(found.map(({ code }) => code))].sort();
    assert.deepEqual(codes(fuzzed.diagnostics), shows.toSorted());
    assert.deepEqual(codes(diagnostics), shows.filter((code) => !["wrong-value", "never-sent"].includes(code)).sort());
  });
}

Deno.test("the first example is clean, and the others show every finding", () => {
  assert.deepEqual(examples[0].shows, []);
  // These are about code that RepLab does not know or Unreal would not build, and not about a serializer's bugs.
  const others = ["trap", "simplified", "assumed", "skipped-call", "unreal-build"];
  const findings = Object.keys(STRINGS.problems.findings).filter((code) => !others.includes(code));
  assert.deepEqual(examples.flatMap(({ shows, workspace }) => workspace.struct ? shows : []).sort(), findings.sort());
});

Deno.test("a flip that leaves bits unread is the receiver's problem, and not a finding", () => {
  const workspace = workspaceOf("FShotInfo");
  const { spans, bitCount } = run(workspace).reception!.stream;
  const { reception, diagnostics } = run(workspace, [spans!.find(({ label }) => label === "bHit")!.start]);
  assert.deepEqual(diagnostics, []);
  assert.deepEqual(reception!.problems.map(({ code }) => code), ["bit-count-mismatch"]);
  assert.deepEqual(reception!.members.filter(({ status }) => status !== "same").map(({ path }) => path), [
    "bHit",
    "Victim",
  ]);
  const { label, start, length } = reception!.stream.spans!.at(-1)!;
  assert.deepEqual([label, start + length], [STRINGS.decode.unread, bitCount]);
});

Deno.test("a flip that stops the receiver keeps the bits on show, with no values", () => {
  const { stream, members, problems } = run(workspaceOf("FPatrolRoute"), [31]).reception!;
  assert.ok(stream.hex.startsWith("02000080"));
  assert.deepEqual(members, []);
  assert.deepEqual(problems.map(({ severity }) => severity), ["error"]);
});

Deno.test("a stored value for a member that is gone does not block the run", () => {
  const { reception } = run(edited(workspaceOf("FDoorState"), "OpenPercent", "Angle"));
  assert.deepEqual(reception?.members.map(({ path, sent }) => `${path} ${sent}`), ["bLocked true", "Angle 0"]);
});

Deno.test("a broken struct stays chosen, and never shows another struct's bits", () => {
  const door = workspaceOf("FDoorState");
  const shot = workspaceOf("FShotInfo");
  const broken = edited(door, "bool NetSerialize(", "bool Serialize(");
  const result = run({ ...broken, files: [...shot.files, ...broken.files] });
  assert.equal(result.name, "FDoorState");
  assert.equal(result.diagnostics[0].severity, "error");
  const after = (first: Workspace) =>
    [run(first), result].reduce<PlaygroundRun>(
      (state, result) => afterPlaygroundRun(state, { kind: "result", result }),
      NO_RUN,
    );
  assert.deepEqual([after(door).isStale, after(door).reception?.stream.bitCount], [true, 40]);
  assert.equal(after(shot).reception, undefined);
});

Deno.test("a struct with no serializer is not run unless it was picked, and is never wrong C++", () => {
  const workspace = { files: [{ name: "A.h", text: "struct FPlain { int32 N; };" }], values: {} };
  assert.deepEqual([run(workspace).name, run(workspace).diagnostics], [undefined, []]);
  assert.deepEqual(run({ ...workspace, struct: "FPlain" }).diagnostics.map(({ code }) => code), ["no-serializer"]);
});

Deno.test("UTF-16 is text, and a second file of one name is refused", async () => {
  const utf16 = new File([new Uint8Array([0xff, 0xfe, 65, 0, 13, 0, 10, 0])], "A.h");
  const { files, refusals } = await readSources([utf16, new File(["other"], "A.h")]);
  assert.deepEqual(files, [{ name: "A.h", text: "A\n" }]);
  assert.deepEqual(refusals, [PLAYGROUND_STRINGS.files.repeated({ name: "A.h" })]);
});

function play(files: Workspace["files"]) {
  return finished(streamScenarioFile({ scenarioFile: files[0], files, experiment: {} }));
}

for (const { title, workspace } of examples.filter(({ workspace }) => modeOf(workspace) === "scenario")) {
  Deno.test(`every expectation of the example "${title}" holds`, () => {
    const { outcomes, diagnostics } = play(workspace.files);
    assert.deepEqual(diagnostics, []);
    assert.ok(outcomes.length > 0 && outcomes.every(({ passed }) => passed));
  });
}

Deno.test("a scenario finds its sources without their folders, and names the one that is missing", () => {
  const vault = workspaceOf("vault.yaml");
  assert.ok(play(edited(vault, "[VaultDoor.cpp]", "[../Source/VaultDoor.cpp]").files).trace);
  const [{ file, line, message }] = play(edited(vault, "[VaultDoor.cpp]", "[VaultDor.cpp]").files).diagnostics;
  assert.deepEqual([file, line], ["vault.yaml", 3]);
  assert.match(message, /no file named VaultDor.cpp.*VaultDoor.cpp/);
});

Deno.test("a run that fails halfway leaves the last whole run on show, and not its own beginning", () => {
  const whole = play(workspaceOf("vault.yaml").files);
  const partial = { ...whole, trace: { ...whole.trace!, totalBits: 1 }, isPartial: true };
  const last = [whole, partial, partial, { ...whole, trace: undefined }]
    .reduce((state, result) => afterScenarioRun(state, { kind: "result", result }), NO_SCENARIO_RUN);
  assert.deepEqual([last.isStale, last.trace], [true, whole.trace]);
});

Deno.test("console lines that the code cannot run are set aside, and one on trial gives its error", () => {
  const { files } = workspaceOf("vault.yaml");
  const codes = ["Gone();", "int32 Fine = 0;", "AActor* None = nullptr; None->Destroy();"];
  const interventions = codes.map((code) => ({ kind: "console", atMs: 100, on: "server", code } as const));
  const run = (acceptedCount?: number) =>
    finished(streamScenarioFile({ scenarioFile: files[0], files, experiment: { interventions }, acceptedCount }));
  const { trace, setAside, diagnostics } = run();
  assert.ok(trace);
  assert.deepEqual([setAside?.map(({ code }) => code), diagnostics], [[codes[0], codes[2]], []]);
  assert.match(setAside![0].reason, /Gone/);
  assert.deepEqual([run(2).trace, run(2).diagnostics[0].file], [undefined, "<console>"]);
});

Deno.test("the files choose the mode until one is picked", () => {
  const mode = (texts: Record<string, string>, picked?: Workspace["mode"]) =>
    modeOf({ files: Object.entries(texts).map(([name, text]) => ({ name, text })), values: {}, mode: picked });
  const actor = "UCLASS() class GAME_API ADoor final : public AActor { void F() { Hit.NetSerialize(Ar, Map, bOk); } };";
  assert.equal(mode({ "A.h": "" }), "struct");
  assert.equal(mode({ "A.h": actor }), "audit");
  assert.equal(mode({ "A.h": actor, "B.cpp": "bool FHit::NetSerialize(" }), "struct");
  assert.equal(mode({ "A.h": actor, "a.yaml": "" }), "scenario");
  assert.equal(mode({ "A.h": actor, "a.yaml": "" }, "struct"), "struct");
  assert.equal(mode({ "A.h": actor }, "scenario"), "audit");
});

Deno.test("a file that is dropped on a project replaces its one namesake, and stays part of the folder", () => {
  const files = ["A/Door.h", "A/Twin.h", "B/Twin.h"].map((name) => ({ name, text: "old", isFromFolder: true }));
  const added = withKnownPaths(files, ["Door.h", "Twin.h"].map((name) => ({ name, text: "new" })));
  assert.deepEqual(withFiles(files, added).map(({ name, text, isFromFolder }) => `${name} ${text} ${isFromFolder}`), [
    "A/Door.h new true",
    "A/Twin.h old true",
    "B/Twin.h old true",
    "Twin.h new true",
  ]);
});
