import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { auditProject } from "../../core/audit/mod.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { CASES, sharedTest } from "../shared_cases.ts";
import { audit, game, player } from "./auditing.ts";

const codesOf = ({ diagnostics }) => diagnostics.map(({ code }) => code);

sharedTest("every audit case gives the finding that it names, and no other", () => {
  const names = readdirSync(join(CASES, "audit"));
  assert.ok(names.length > 0);
  for (const name of names) {
    const text = readFileSync(join(CASES, "audit", name), "utf8");
    assert.equal(codesOf(audit(text)).join(" ") || "nothing", /gives: (\S+)/.exec(text)![1], name);
  }
});

Deno.test("the map has each property's condition, notify and size, each RPC, and what decides relevancy", () => {
  const { classes: [hero], diagnostics } = audit(
    `UENUM() enum class EGait : uint8 { Walk, Run, Fly };
    USTRUCT() struct FStats { GENERATED_BODY() UPROPERTY() uint8 Level; UPROPERTY() float Speed; int32 Local; };` +
      game(
        "AHero",
        "APawn",
        `UPROPERTY(ReplicatedUsing = OnRep_Stats) FStats Stats; UFUNCTION() void OnRep_Stats() {}
        UPROPERTY(Replicated) EGait Gait; UPROPERTY(Replicated) TArray<uint16> Keys; UPROPERTY(Replicated) FString Title;
        UPROPERTY(Replicated) FRotator Aim; UPROPERTY(Replicated) FUndeclared Other;
        UFUNCTION(Server, Unreliable, WithValidation) void Go(bool bFast); void Go_Implementation(bool) {} bool Go_Validate(bool) { return true; }`,
        {
          constructs: "SetNetCullDistanceSquared(2500.f * 2500.f); NetDormancy = DORM_Initial;",
          registers:
            `DOREPLIFETIME_CONDITION_NOTIFY(AHero, Stats, COND_OwnerOnly, REPNOTIFY_Always); DOREPLIFETIME(AHero, Keys);
            FDoRepLifetimeParams P{COND_SkipOwner, REPNOTIFY_OnChanged, true}; DOREPLIFETIME_WITH_PARAMS_FAST(AHero, Gait, P);
            DOREPLIFETIME(AHero, Title); DOREPLIFETIME(AHero, Aim); DOREPLIFETIME(AHero, Other);`,
        },
      ),
  );
  assert.deepEqual(diagnostics, []);
  assert.deepEqual([hero.kind, hero.replicates], ["pawn", "yes"]);
  assert.deepEqual(hero.relevancy, [
    "Its owner gets it, and so do clients within 25 m.",
    "It starts dormant (DORM_Initial).",
  ]);
  assert.deepEqual(
    hero.properties.map((it) => [it.name, it.condition, it.notify, it.notifiesAlways, it.isPushBased, it.bits]),
    [
      ["Stats", "COND_OwnerOnly", "OnRep_Stats", true, false, { least: 40, most: 40 }],
      ["Gait", "COND_SkipOwner", undefined, false, true, { least: 2, most: 2 }],
      ["Keys", "COND_None", undefined, false, false, { least: 16, perElement: { least: 16, most: 16 } }],
      ["Title", "COND_None", undefined, false, false, { least: 32 }],
      ["Aim", "COND_None", undefined, false, false, { least: 3, most: 51, isSampled: true }],
      ["Other", "COND_None", undefined, false, false, undefined],
    ],
  );
  const [{ direction, isReliable, hasValidation, parameters }] = hero.rpcs;
  assert.deepEqual([direction, isReliable, hasValidation, parameters[0].bits], ["Server", false, true, {
    least: 1,
    most: 1,
  }]);
});

const serializer = (name: string, body: string) =>
  `USTRUCT() struct ${name} { GENERATED_BODY() UPROPERTY() bool bOn = false;
  bool NetSerialize(FArchive& Ar, UPackageMap*, bool& bOk) { ${body} bOk = true; return true; } };
  template<> struct TStructOpsTypeTraits<${name}> : TStructOpsTypeTraitsBase2<${name}> { enum { WithNetSerializer = true }; };\n`;

Deno.test("every serializer is fuzzed, and one that cannot run stops no other", () => {
  const { diagnostics } = audit(
    serializer("FA", "Ar << bOn;") + serializer("FB", "Undeclared(Ar);") + serializer("FC", ""),
  );
  assert.deepEqual(diagnostics.map((it) => `${it.severity} ${it.code} ${it.class ?? it.message.split(" ")[0]}`), [
    "warning bool-as-32-bits FA",
    "warning never-sent FC",
    "note not-audited FB::NetSerialize",
  ]);
});

Deno.test("a file that cannot be read is named, and the rest is audited", () => {
  const { diagnostics } = auditProject([
    { name: "Broken.h", text: "/* never closed" },
    { name: "Stops.h", text: "#error Not this platform" },
    { name: "Hero.h", text: player("--Ammo;") },
  ]);
  assert.deepEqual(diagnostics.map(({ file, severity }) => `${file} ${severity}`), [
    "Hero.h warning",
    "Broken.h note",
    "Stops.h note",
  ]);
});

Deno.test("a comment silences the finding that it names, on its line or below it", () => {
  const silenced = (act: string) => audit(player(`\n${act}\n`)).counts.silenced;
  assert.equal(silenced("--Ammo; // replab-ignore client-write: shown at once"), 1);
  assert.equal(silenced("// replab-ignore unmarked-write, client-write\n// A longer reason.\n--Ammo;"), 1);
  assert.equal(silenced("--Ammo; // replab-ignore unmarked-write"), 0);
  assert.deepEqual(codesOf(audit(player("\n--Ammo; // replab-ignore client-write\n++Ammo;\n"))), ["client-write"]);
});

Deno.test("a fingerprint survives moved lines and a renamed file, and tells equal lines apart", () => {
  const fingerprints = (name: string, text: string) =>
    auditProject([{ name, text }]).diagnostics.map((it) => it.fingerprint);
  const before = fingerprints("A.h", player("\n--Ammo;\n--Ammo;\n"));
  assert.equal(new Set(before).size, 2);
  assert.deepEqual(fingerprints("B.h", `\n\n${player("\n\n\t-- Ammo; // Spend.\r\n--Ammo;\n")}`), before);
});

const { lessons, parsed } = loadCourse();

Deno.test("no lesson's solution gets a finding", () => {
  for (const { id, solution } of lessons) assert.deepEqual(auditProject(solution).diagnostics, [], id);
});

Deno.test("starting code and wrong answers get the finding that their lesson teaches", () => {
  const taught = {
    "first-bits": "never-sent",
    "bool-costs": "bool-as-32-bits",
    "serializer-trait": "missing-trait",
    "missing-field": "never-sent",
    "stale-fields": "stale-field",
    "read-write-mismatch": "bit-count-mismatch",
    "replicated-property wrong/no-super": "missing-super",
    "replicated-property wrong/specifier-only": "unregistered-property",
    "owner-only-actor wrong/unregistered-stacks": "unregistered-property",
    "push-model wrong/forgot-fire": "unmarked-write",
    "dormancy wrong/no-flush": "unmarked-write",
    "fast-array wrong/array-mark-only": "unmarked-write",
    "fast-array wrong/unmarked-removal": "unmarked-write",
  };
  for (const [key, code] of Object.entries(taught)) {
    const [id, answer] = key.split(" ");
    const { lesson, answers } = parsed.find((it) => it.lesson.id === id)!;
    const { diagnostics } = auditProject(answer ? answers.find(({ name }) => name === answer)!.files : lesson.files);
    const found = diagnostics.find((it) => it.code === code && it.severity === "warning");
    assert.ok(lessons.some((it) => it.id === found?.lesson), `${key}: ${codesOf({ diagnostics })}`);
  }
});
