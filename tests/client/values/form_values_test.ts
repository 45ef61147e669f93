import assert from "node:assert/strict";
import { asObject, fittedMembers, withChange, withDefaults } from "../../../client/values/form_values.ts";
import { runSerializer } from "../../../core/serializer/mod.ts";
import type { Json, JsonObject } from "../../../core/unreal/values/value_shapes.ts";

function run(members: string, value?: JsonObject) {
  const text = `enum class EMode : uint8 { Walk, Run }; struct FItem { int32 Id = 1; int32 Count = 2; };
    struct FA { ${members} bool NetSerialize(FArchive& Ar, UPackageMap*, bool&) { return true; } };`;
  return runSerializer({ files: [{ name: "A.h", text }], struct: "FA", value });
}

/** Changes one part of a value as the form's fields do, sharing the rest. */
function changedAt(value: Json, [key, ...rest]: (string | number)[], change: (old: Json) => Json): Json {
  if (key === undefined) return change(value);
  if (Array.isArray(value)) return value.with(key as number, changedAt(value[key as number], rest, change));
  return { ...asObject(value), [key]: changedAt(asObject(value)[key], rest, change) };
}

Deno.test("the form sets only what the user changed, at any depth", () => {
  const { shape, defaults } = run(
    "int32 N = 5; FItem Hand; TArray<FItem> Bag; FItem Slots[3]; TOptional<FItem> Spare; TArray<int32> Ids = {7, 8};",
  ).struct!;
  const added = (items: Json) => [...items as Json[], { Id: 1, Count: 2 }];
  const steps: [(string | number)[], (old: Json) => Json, JsonObject][] = [
    [["Hand", "Count"], () => 9, { Hand: { Count: 9 } }],
    [["Bag"], added, { Bag: [{}] }],
    [["Bag"], added, { Bag: [{}, {}] }],
    [["Bag", 1, "Id"], () => 4, { Bag: [{}, { Id: 4 }] }],
    [["Bag"], (items) => (items as Json[]).toSpliced(0, 1), { Bag: [{ Id: 4 }] }],
    [["Slots", 1, "Id"], () => 3, { Slots: [{}, { Id: 3 }] }],
    [["Spare"], () => ({ Id: 1, Count: 2 }), { Spare: {} }],
    [["Spare", "Count"], () => 6, { Spare: { Count: 6 } }],
    [["Ids", 0], () => 0, { Ids: [0, 8] }],
  ];
  let given: JsonObject = {};
  for (const [path, change, expected] of steps) {
    const shown = withDefaults(shape, defaults, given);
    const changed = changedAt(shown, path, change);
    const next = asObject(withChange(shape, given, shown, changed));
    assert.deepEqual(next, { ...given, ...expected });
    assert.deepEqual(withDefaults(shape, defaults, next), changed);
    given = next;
  }
});

Deno.test("a value for a member that is gone, or is of another kind, is left out", () => {
  const members = "bool bOn; int32 N; FString Name; EMode Mode; FItem Hand; int32 Two[2]; uint8 Kept;";
  const given = { Gone: 1, bOn: 80, N: true, Name: 3, Mode: "Fly", Hand: { Id: 3, Old: 1 }, Two: [1, 2, 3], Kept: 4 };
  const fitted = fittedMembers(run(members).struct!.shape, given);
  assert.deepEqual(fitted, { Hand: { Id: 3 }, Two: [1, 2], Kept: 4 });
  assert.deepEqual(run(members, fitted).diagnostics.filter(({ code }) => code === "input"), []);
});

Deno.test("a number that does not fit stays, so that the user is told", () => {
  assert.deepEqual(fittedMembers(run("uint8 N;").struct!.shape, { N: 300 }), { N: 300 });
});
