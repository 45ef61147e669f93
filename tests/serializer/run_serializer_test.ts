import assert from "node:assert/strict";
import { findSerializers } from "../../core/serializer/struct_finder.ts";
import { inspect, structFile } from "../serializers.ts";

Deno.test("quantization is measured, not reported", () => {
  const result = inspect("FRotator R;", "R.SerializeCompressed(Ar);", {
    value: { R: { Yaw: -89.5 } },
    fuzz: { runs: 200 },
  });
  assert.deepEqual(result.diagnostics, []);
  assert.deepEqual(result.trip!.members[1], {
    path: "R.Yaw",
    sent: "-89.5",
    received: "270",
    status: "rounded",
    error: 0.5,
  });
  assert.ok(result.fuzz!.roundingErrors.every(({ greatest }) => greatest > 0 && greatest <= 360 / 512 + 0.001));
  assert.deepEqual([result.fuzz!.bits!.least, result.fuzz!.bits!.greatest, result.fuzz!.roundingErrors.length], [
    3,
    27,
    3,
  ]);
});

Deno.test("the cost with no serializer counts a handle for each member", () => {
  const members = "UPROPERTY() bool B; UPROPERTY() int32 N; UPROPERTY(NotReplicated) int32 Skipped; float Plain;";
  const { plain } = inspect(members, "Ar << N;", { value: { N: 3, Plain: 1 } });
  assert.deepEqual(plain, { withSerializer: 40, everyMember: 49, changedMembers: 40 });
});

Deno.test("an endless serializer stops on the step budget", () => {
  const { diagnostics } = inspect("uint8 N;", "while (true) Ar << N;");
  assert.deepEqual(diagnostics.map(({ code, line }) => [code, line]), [["limit", 4]]);
});

Deno.test("serializers are listed with their namespaces", () => {
  const text = `namespace Game { ${structFile("", "").text.replace(/template<>.*/, "")} } struct FOther {};`;
  assert.deepEqual(findSerializers([{ name: "A.h", text }])!.map(({ name }) => name), ["Game::FTest"]);
});
