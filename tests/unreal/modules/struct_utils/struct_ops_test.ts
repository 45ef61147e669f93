import assert from "node:assert/strict";
import { runSerializer } from "../../../../core/serializer/run_serializer.ts";
import { codesOf, inspect, structFile, trip } from "../../../serializers.ts";

const derived = (name: string, base: string) =>
  `USTRUCT() struct ${name} : public ${base} { GENERATED_BODY() uint8 N = 0; virtual ~${name}() = default; ` +
  `UScriptStruct* GetScriptStruct() const override { return StaticStruct(); } ` +
  `bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOk) override { Super::NetSerialize(Ar, Map, bOk); Ar << N; return true; } }; ` +
  `template<> struct TStructOpsTypeTraits<${name}> : TStructOpsTypeTraitsBase2<${name}> { enum { WithNetSerializer = true }; };`;

Deno.test("a game's own handle makes and sends a struct through its UScriptStruct", () => {
  const body = `TCheckedObjPtr<UScriptStruct> Type = Data.IsValid() ? Data->GetScriptStruct() : nullptr;
    Ar << Type;
    if (!Type.IsValid()) return true;
    if (Ar.IsLoading()) {
      auto* Made = (FMoverDataStructBase*)FMemory::Malloc(Type->GetCppStructOps()->GetSize());
      Type->InitializeStruct(Made);
      Data = TSharedPtr<FMoverDataStructBase>(Made, [](FMoverDataStructBase* Old) { FMemory::Free(Old); });
    }
    if (Type->StructFlags & STRUCT_NetSerializeNative) Type->GetCppStructOps()->NetSerialize(Ar, Map, bOutSuccess, Data.Get());`;
  const value = { Data: { $type: "FInput", N: 9 } };
  const sent = trip("TSharedPtr<FMoverDataStructBase> Data;", body, value, derived("FInput", "FMoverDataStructBase"));
  assert.deepEqual([sent.hex, sent.received], ["0609", value]);
});

Deno.test("a struct's size is no number, and its memory is not copied", () => {
  assert.deepEqual(codesOf(inspect("", "int32 Size = StaticStruct()->GetStructureSize();")), ["unsupported"]);
  assert.deepEqual(codesOf(inspect("FVector A, B;", "FMemory::Memcpy(&A, &B, 24);")), ["unsupported"]);
  assert.deepEqual(codesOf(inspect("uint8 A; float B;", "FMemory::Memcpy(&A, &B, 4);")), ["runtime"]);
});

Deno.test("Memcpy moves the bytes of numbers", () => {
  const body = "uint8 Bytes[5] = {9, 9, 9, 9, 9}; FMemory::Memcpy(Bytes, &F, sizeof(F)); Ar.Serialize(Bytes, 5);";
  assert.equal(trip("float F = 1;", body).hex, "0000803f09");
});

Deno.test("a root motion source sends its base's 153 bits first", () => {
  const body =
    "Jump.Settings.SetFlag(ERootMotionSourceSettingsFlags::IgnoreZAccumulate); Jump.NetSerialize(Ar, Map, bOutSuccess);";
  const result = inspect("FJump Jump;", body, {}, derived("FJump", "FRootMotionSource"));
  assert.deepEqual([result.trip!.bitCount, codesOf(result)], [153 + 8, []]);
});

Deno.test("Memzero, Memset and Memcmp work on an array's bytes", () => {
  const body = `uint16 A[2] = {7, 7}, B[2]; FMemory::Memzero(A); FMemory::Memset(&A, 2, 3); FMemory::Memcpy(B, A);
    uint8 Same = FMemory::Memcmp(A, B, 4) == 0; ++B[1]; uint8 Less = FMemory::Memcmp(A, B, 4) < 0;
    Ar.Serialize(A, 4); Ar << Same << Less;`;
  assert.equal(trip("", body).hex, "020202000101");
});

Deno.test("valid code that RepLab cannot judge is not called wrong", () => {
  const run = (text: string) =>
    runSerializer({ files: [{ ...structFile("uint8 N;", "Ar << N;", text), isFromFolder: true }], struct: "FTest" });
  for (
    const text of ["struct FTest; template<FTest& (*Get)(int32&)> struct TPick {};", "static_assert(WITH_EDITOR);"]
  ) {
    assert.equal(run(text).trip?.bitCount, 8);
  }
});
