import assert from "node:assert/strict";
import { codesOf, inspect, trip } from "../../../serializers.ts";

const layout = (members: string, body: string, value = {}, before = "") =>
  trip(members, body, value, before).spans.map(({ label, length }) => `${label}:${length}`).join(" ");

Deno.test("<< uses each type's full width", () => {
  const members =
    "bool B; int8 C; uint16 S; int64 L; float F; double D; E En; TEnumAsByte<ENetRole> R; FVector_NetQuantize V;";
  assert.equal(
    layout(members, "Ar << B << C << S << L << F << D << En << R << V;", {}, "enum class E : uint16 { A };"),
    "B:32 C:8 S:16 L:64 F:32 D:64 En:16 R:8 V.X:64 V.Y:64 V.Z:64",
  );
});

Deno.test("loading with SerializeBits clears the rest of the byte, and leaves later bytes", () => {
  const { trip } = inspect("int32 N;", "Ar.SerializeBits(&N, 3);", { value: { N: -1 }, into: { N: 0x1ff } });
  assert.deepEqual([trip!.hex, trip!.received], ["07", { N: 0x107 }]);
});

Deno.test("SerializeBits covers an array, and refuses to run past a variable", () => {
  assert.equal(trip("uint8 A[3];", "Ar.Serialize(A, sizeof(A));", { A: [1, 2, 255] }).hex, "0102ff");
  assert.deepEqual(codesOf(inspect("uint8 N;", "Ar.SerializeBits(&N, 9);")), ["runtime"]);
});

Deno.test("labels follow values through helpers, loops and nested structs", () => {
  const before =
    "struct FIn { uint8 N; }; void Send(FArchive& A, FIn& Inner) { uint8 Extra = 0; A << Inner.N << Extra; }";
  assert.equal(
    layout(
      "TArray<FIn> Items; FIn One;",
      "Items.SetNum(2); for (FIn& Item : Items) Ar << Item.N; Send(Ar, One);",
      {},
      before,
    ),
    "Items[0].N:8 Items[1].N:8 One.N:8 One.Extra:8",
  );
});

Deno.test("the tutorials' helpers", () => {
  assert.equal(layout("float F = 1;", "SerializeOptionalValue<float>(Ar.IsSaving(), Ar, F, 1.f);"), "F.IsPresent:1");
  assert.equal(layout("TArray<uint8> A;", "SafeNetSerializeTArray_Default<31>(Ar, A);", { A: [1] }), "A.Num:6 A[0]:8");
  assert.equal(
    layout("TArray<FRotator> A;", "SafeNetSerializeTArray_WithNetSerialize<4>(Ar, A, Map);", { A: [{}] }),
    "A.Num:3 A[0].HasPitch:1 A[0].HasYaw:1 A[0].HasRoll:1",
  );
  assert.equal(layout("FVector V;", "SerializeFixedVector<1, 8>(V, Ar);"), "V.X:8 V.Y:8 V.Z:8");
  const fixed =
    "if (Ar.IsSaving()) WriteFixedCompressedFloat<10, 8>(F, Ar); else ReadFixedCompressedFloat<10, 8>(F, Ar);";
  assert.deepEqual(trip("float F;", fixed, { F: 2.52 }).received, { F: 2.5 });
  assert.deepEqual(
    codesOf(
      inspect("TArray<uint8> A;", "bOutSuccess = SafeNetSerializeTArray_Default<2>(Ar, A);", {
        value: { A: [1, 2, 3] },
      }),
    ),
    ["serialize-failed"],
  );
});

Deno.test("a recalled layout says so beside its bits, and only there", () => {
  const { spans } = trip("FTransform T; uint8 N;", "Ar << T << N;");
  assert.deepEqual(spans.map(({ note }) => /recalled/.test(note ?? "")), [...Array(10).fill(true), false]);
});

Deno.test("engine values survive the trip", () => {
  const value = {
    Text: "Hi",
    Soft: "/Game/A.B:C",
    Tags: { GameplayTags: [{ TagName: "A.B" }] },
    Maybe: 4,
    Id: { A: 1, B: 2, C: 3, D: 4 },
    Class: 9,
  };
  const members =
    "FText Text; TSoftObjectPtr<UTexture> Soft; FGameplayTagContainer Tags; TOptional<int32> Maybe; FGuid Id; TSubclassOf<AActor> Class;";
  const body = "Ar << Text << Soft << Maybe << Id << Class; Tags.NetSerialize(Ar, Map, bOutSuccess);";
  assert.deepEqual(trip(members, body, { ...value, Tags: ["A.B"] }).received, value);
});

Deno.test("a target data handle carries each entry as its own struct", () => {
  const entry = { $type: "FGameplayAbilityTargetData_SingleTargetHit", HitResult: { bBlockingHit: true, Item: 5 } };
  const { received } = trip("FGameplayAbilityTargetDataHandle H;", "H.NetSerialize(Ar, Map, bOutSuccess);", {
    H: { Data: [entry] },
  });
  const [{ $type, HitResult }] = JSON.parse(JSON.stringify(received)).H.Data;
  assert.deepEqual([$type, HitResult.bBlockingHit, HitResult.Item], [entry.$type, true, 5]);
});

Deno.test("values are set by the contract's rules", () => {
  const members = "uint8 bFlag : 1; uint64 Big; E En; private: AActor* Who; public:";
  const body = "uint8 F = bFlag; Ar << F << Big << En << Who; bFlag = F;";
  const value = { bFlag: true, Big: "18446744073709551615", En: "B", Who: 300 };
  assert.deepEqual(trip(members, body, value, "enum class E : uint8 { A, B };").received, { ...value, En: 1 });
  for (
    const [bad, message] of [[{ N: 256 }, /N must be a whole number from 0 to 255/], [{ n: 1 }, /Did you mean 'N'/], [{
      V: [1],
    }, /V must be an object/]] as const
  ) {
    const { diagnostics: [error] } = inspect("uint8 N; FVector V;", "Ar << N;", { value: bad });
    assert.equal(error.code, "input");
    assert.match(error.message, message);
  }
});

Deno.test("what might write bits is never guessed", () => {
  const refusal = (members: string, body: string) =>
    inspect(members, body).diagnostics.map(({ code, line }) => `${code}:${line}`).join();
  assert.equal(refusal("", "PlaySound(Ar);"), "unsupported:4");
  assert.equal(refusal("", "Ar.UsingCustomVersion(1);"), "unsupported:4");
  assert.equal(refusal("FUniqueNetIdRepl S;", "S.NetSerialize(Ar, Map, bOutSuccess);"), "unsupported:4");
  assert.equal(refusal("TMap<int32, int32> M;", "Ar << M;"), "unsupported:4");
  assert.match(inspect("FLoot Loot;", "Ar << Loot;").diagnostics[0].message, /'FLoot' is not declared.*add the file/);
  assert.equal(refusal("FLoot Unused; uint8 N; void Never() { goto X; }", "Ar << N;"), "");
  const live = inspect("AActor* A;", "if (A && A->HasAuthority()) Ar << A;", { value: { A: 2 } });
  assert.deepEqual(codesOf(live), ["unsupported"]);
});

Deno.test("FRepMovement sends its optional parts only when they are set, each under its own name", () => {
  const send = (V: object) => trip("FRepMovement V;", "V.NetSerialize(Ar, Map, bOutSuccess);", { V });
  const partsOf = (V: object) => [...new Set(send(V).spans.map(({ label }) => label.split(".")[1]))].join(" ");
  const vector = { X: 1, Y: -2, Z: 3 };
  const optional = { AngularVelocity: vector, ServerFrame: 300, ServerPhysicsHandle: 7, Acceleration: vector };
  const whole = { ...optional, bRepPhysics: 1, bRepAcceleration: 1 };
  const start = "IsAsleep HasPhysics HasServerFrame HasPhysicsHandle Location Rotation LinearVelocity";
  assert.equal(partsOf({ AngularVelocity: vector, Acceleration: vector }), `${start} HasAcceleration`);
  assert.equal(partsOf(whole), `${start} AngularVelocity ServerFrame ServerPhysicsHandle HasAcceleration Acceleration`);
  assert.partialDeepStrictEqual(send(whole).received, { V: optional });
});
