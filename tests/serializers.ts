import assert from "node:assert/strict";
import { runSerializer, type SerializerRequest } from "../core/serializer/run_serializer.ts";
import { assertSpansCover } from "./assertions.ts";

/** A struct `FTest`. Its members are on line 2, and its body starts on line 4. */
export function structFile(members: string, body: string, before = "") {
  const text = `${before} USTRUCT() struct FTest { GENERATED_BODY()
${members}
bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) {
${body}
return true; } };
template<> struct TStructOpsTypeTraits<FTest> : TStructOpsTypeTraitsBase2<FTest> { enum { WithNetSerializer = true }; };`;
  return { name: "Test.h", text };
}

export function inspect(members: string, body: string, request: Partial<SerializerRequest> = {}, before = "") {
  return runSerializer({ files: [structFile(members, body, before)], struct: "FTest", ...request });
}

export function codesOf({ diagnostics }: { diagnostics: readonly { code: string }[] }) {
  return [...new Set(diagnostics.map(({ code }) => code))];
}

/** A trip that must have no errors. */
export function trip(members: string, body: string, value = {}, before = "") {
  const result = inspect(members, body, { value }, before);
  assert.deepEqual(result.diagnostics.filter(({ severity }) => severity === "error"), []);
  assertSpansCover(result.trip!);
  return result.trip!;
}
