import assert from "node:assert/strict";
import { runSerializer } from "../../../core/serializer/run_serializer.ts";

const STRUCT = `USTRUCT() struct FAim { GENERATED_BODY() UPROPERTY() uint8 Yaw;
  bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) { Ar << Yaw; return true; } };\n`;
const TRAITS =
  "template<> struct TStructOpsTypeTraits<FAim> : TStructOpsTypeTraitsBase2<FAim> { enum { WithNetSerializer = true }; };";

function codesFor(files: Record<string, string>) {
  const sources = Object.entries(files).map(([name, text]) => ({ name, text }));
  return runSerializer({ files: sources, struct: "FAim" }).diagnostics.map(({ code }) => code).sort();
}

Deno.test("traits count only where the struct's generated code can see them", () => {
  assert.deepEqual(codesFor({ "Aim.h": STRUCT + TRAITS }), []);
  assert.deepEqual(codesFor({ "Aim.cpp": STRUCT + TRAITS }), []);
  assert.deepEqual(codesFor({ "Aim.h": STRUCT, "Aim.cpp": TRAITS }), ["hidden-trait", "missing-trait"]);
});
