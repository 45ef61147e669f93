import assert from "node:assert/strict";
import { codesOf, inspect, trip } from "../serializers.ts";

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
  const body = "Jump.NetSerialize(Ar, Map, bOutSuccess);";
  const result = inspect("FJump Jump;", body, {}, derived("FJump", "FRootMotionSource"));
  assert.deepEqual([result.trip!.bitCount, codesOf(result)], [153 + 8, []]);
});
