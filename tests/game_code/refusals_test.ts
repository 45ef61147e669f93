import assert from "node:assert/strict";
import { actorClass, expect, on, simulate, wait } from "../scenarios.ts";
import { work } from "./bench.ts";

const REFUSED = ["GetNetDriver();", "throw 1;", "N = sizeof(FVector);", "SetActorLocation(1, 2, 3, 4, 5, 6);"];
for (const statement of REFUSED) {
  Deno.test(`a trap stops the run only when it is reached: ${statement}`, () => {
    const unreached = work(`if (Wood < 0) { ${statement} } N = 1;`);
    assert.deepEqual([unreached.n, unreached.said], [1, ["note trap"]]);
    assert.deepEqual(work(statement).said, ["error unsupported"]);
  });
}

Deno.test("a variable whose declaration is refused is not then assumed", () => {
  assert.deepEqual(work("if (Wood < 0) { auto Driver = GetNetDriver(); N = Driver->Rate; }").said, ["note trap"]);
});

Deno.test("a function with no body is a trap", () => {
  assert.deepEqual(work("if (Wood < 0) Later();", { members: "void Later();" }).said, ["note trap"]);
  assert.deepEqual(work("Later();", { members: "void Later();" }).said, ["error unsupported"]);
});

Deno.test("nothing is assumed in a serializer, nor in what it calls", () => {
  const run = (helper: string, body: string) =>
    simulate({
      code: `USTRUCT() struct FAim { GENERATED_BODY() UPROPERTY() int32 Yaw = 0; ${helper}
          bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) { ${body} Ar << Yaw; return true; } };
        template<> struct TStructOpsTypeTraits<FAim> : TStructOpsTypeTraitsBase2<FAim> { enum { WithNetSerializer = true }; };
        ${actorClass("ABox", "UPROPERTY(Replicated) FAim Aim;", "DOREPLIFETIME(ABox, Aim);")}`,
      actors: [{ name: "Box", class: "ABox" }],
      steps: [on("server", "Box->Aim.Yaw = 1;"), wait],
    }).diagnostics.map(({ severity, code }) => `${severity} ${code}`);
  assert.deepEqual(run("", "Unknown();"), ["error unsupported"]);
  assert.deepEqual(run("void Pack() { Yaw = Unknown(); }", "Pack();"), ["error unsupported"]);
  assert.deepEqual(run("", "if (Yaw < 0) Unknown();"), ["note trap"]);
});

Deno.test("nothing is assumed in a replicated property's type, or in a step", () => {
  const before = "USTRUCT() struct FKid : public FOtherBase { GENERATED_BODY() };";
  for (const type of ["FOther", "TArray<FOther>", "FKid"]) {
    assert.equal(
      work("", { before, members: `UPROPERTY(Replicated) ${type} Held;` }).said[0],
      "error unsupported",
      type,
    );
  }
  assert.deepEqual(work("", { steps: [expect("server", "!Unknown()")] }).said, ["error unsupported"]);
});

Deno.test("an RPC that cannot be sent is refused when it is called", () => {
  const members = "UFUNCTION(Client, Reliable) void Tell(FOther What); void Tell_Implementation(FOther What) {}";
  assert.deepEqual(work("", { members }).said, ["note trap"]);
  assert.deepEqual(work("Tell({});", { members }).said, ["error unsupported"]);
});

Deno.test("a strict run lists every refusal at once, before anything runs", () => {
  const run = work("if (Wood < 0) N = First();\nSecond();\nMore();", {
    members: "void More() { Third(); }",
    strict: true,
  });
  assert.deepEqual(run.messages.map((message) => /'(\w+)'/.exec(message)![1]), ["First", "Second", "Third"]);
  assert.deepEqual(new Set(run.said), new Set(["error unsupported"]));
});

Deno.test("a strict run skips calls from an exact list, and no others", () => {
  const strictly = (body: string) => work(body, { members: "UPROPERTY() UAudioComponent* Hum;", strict: true });
  const run = strictly("Hum->FadeIn(++N); UGameplayStatics::PlaySound2D(this, Chime);");
  assert.deepEqual([run.n, run.said], [1, ["note skipped-call", "note skipped-call"]]);
  for (
    const body of [
      "N = Hum->IsPlaying();",
      "UCraftingLibrary::ConsumeMaterials(Wood, 5);",
      "AActor* Animal = this; Animal->Herd();",
      "Hum->FadeIn(Spend(Wood));",
    ]
  ) assert.deepEqual(strictly(body).said, ["error unsupported"], body);
  assert.match(strictly("Wodo = 1;").messages[0], /Did you mean 'Wood'/);
  assert.throws(() => work("", { strict: true, assume: { Level: 1 } }), /assumes nothing/);
});

Deno.test("a mismatch that an opaque value may explain is not called wrong C++", () => {
  assert.deepEqual(work("if (Wood < 0) { const uint8* Next = Buffer() + Wood; }").said, ["note trap"]);
  assert.deepEqual(work("if (Unknown()) { Other(); const uint8* Next = Wood; }").said, ["error type"]);
});
