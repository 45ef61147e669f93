import assert from "node:assert/strict";
import { stringify } from "yaml";
import { runScenario } from "../../core/scenario/run_scenario.ts";
import { parseScenario } from "../../core/scenario/scenario_schema.ts";
import { SerializerBench } from "../../core/serializer/bench/serializer_bench.ts";
import { filesOf } from "../cpp/folders.ts";
import { actorClass, expect, on, wait } from "../scenarios.ts";

/** A module whose `AItem` has `extra` before its other members, so that its handles differ. */
function shop(name: string, number: number, extra = "") {
  const item = actorClass(
    "AItem",
    `${extra && `UPROPERTY(Replicated) FString ${extra};`} UPROPERTY(Replicated) int32 Value; int32 Pings = 0;
    UFUNCTION(NetMulticast, Reliable) void Ping();`,
    `${extra && `DOREPLIFETIME(AItem, ${extra});`} DOREPLIFETIME(AItem, Value);`,
  );
  const members = "UPROPERTY(Replicated) AItem* Item; void Stock();";
  return {
    [`${name}/Public/Item.h`]: `struct FShot {};\n${item}${
      actorClass(`A${name}Shop`, members, `DOREPLIFETIME(A${name}Shop, Item);`)
    }`,
    [`${name}/Private/Item.cpp`]: `#include "Item.h"
      void AItem::Ping_Implementation() { Pings += ${number}; }
      void A${name}Shop::Stock() { Item = GetWorld()->SpawnActor<AItem>(); Item->Value = ${number}0; }`,
  };
}
const FILES = filesOf({ "Broken.cpp": "void F( {", ...shop("Lite", 1), ...shop("Full", 2, "Tag") });

function problemsOf(data: object) {
  const scenario = parseScenario({ name: "test.yaml", text: stringify({ sources: ["."], ...data }) }, () => FILES);
  return runScenario(scenario, []).diagnostics.map(({ message }) => message);
}

Deno.test("two modules' classes of one name both replicate, each as itself", () => {
  const actors = [{ name: "Lite", class: "ALiteShop" }, { name: "Full", class: "AFullShop" }];
  const steps = [
    on("server", "Lite->Stock(); Full->Stock();"),
    wait,
    on("server", "Lite->Item->Ping(); Full->Item->Ping();"),
    wait,
    expect("client1", "Lite->Item->Value + Lite->Item->Pings == 11 && Full->Item->Value + Full->Item->Pings == 22"),
  ];
  assert.deepEqual(problemsOf({ actors, steps }), []);
});

Deno.test("a scenario's include chooses its class, and without one both are named", () => {
  const data = { actors: [{ name: "Item", class: "AItem" }], steps: [wait, expect("client1", "Item->Tag.IsEmpty()")] };
  assert.deepEqual(problemsOf({ ...data, code: '#include "Full/Public/Item.h"' }), []);
  assert.match(problemsOf(data)[0], /'AItem' is defined both at Lite\/Public\/Item.h:2 and at Full\/Public\/Item.h:2/);
});

Deno.test("a struct that a folder lacks, or has twice, is not blamed on a broken file", () => {
  assert.throws(() => new SerializerBench(FILES, "FShots", () => {}), /no struct named 'FShots'. Did you mean 'FShot'/);
  assert.throws(() => new SerializerBench(FILES, "FShot", () => {}), /'FShot' is defined both at/);
});
