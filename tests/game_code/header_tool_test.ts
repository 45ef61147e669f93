import assert from "node:assert/strict";
import { work } from "./bench.ts";

const before = `UINTERFACE() class UUsable : public UInterface { GENERATED_BODY() };
class IUsable { GENERATED_BODY() public: int32 Uses = 5;
  UFUNCTION(BlueprintNativeEvent) int32 Use(int32 By);
  UFUNCTION(BlueprintNativeEvent) bool CanUse() const;
  UFUNCTION(BlueprintImplementableEvent) void Glow(); };
UCLASS() class ULever : public UObject, public IUsable { GENERATED_BODY() public: int32 Own = 100;
  int32 Use_Implementation(int32 By) override { return Own + (Uses += By); } };`;

Deno.test("Execute_ calls an interface's event, whose implementation may be left out", () => {
  const run = work(
    "ULever* It = NewObject<ULever>(); IUsable::Execute_Glow(It); " +
      "N = IUsable::Execute_Use(It, 2) + IUsable::Execute_CanUse(It) + Cast<IUsable>(It)->Uses;",
    { before },
  );
  assert.deepEqual([run.n, run.said], [114, ["note skipped-call"]]);
});

Deno.test("an interface's event faults where the engine asserts", () => {
  assert.match(work("IUsable::Execute_Use(this, 1);", { before }).messages[0], /Bench, which does not implement it/);
  assert.match(work("IUsable::Execute_Use(nullptr, 1);", { before }).messages[0], /a null object/);
  assert.match(work("NewObject<ULever>()->Use(1);", { before }).messages[0], /Call IUsable::Execute_Use instead/);
});

Deno.test("a class can be constructed with or without an object initializer, whichever it declares", () => {
  const classes = `UCLASS() class UA : public UObject { GENERATED_UCLASS_BODY() int32 Sum = 0; };
    UA::UA(const FObjectInitializer& Init) : Super(Init) { Sum += 1; }
    UCLASS() class UB : public UA { GENERATED_BODY() };
    UCLASS() class UC : public UB { GENERATED_BODY() public: UC() { Sum += 10; } };
    UCLASS() class UD : public UC { GENERATED_BODY() public: UD(const FObjectInitializer& I) : Super(I) { Sum += 100; } };`;
  assert.equal(work("N = NewObject<UD>()->Sum;", { before: classes }).n, 111);
});
