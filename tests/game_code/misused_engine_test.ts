import assert from "node:assert/strict";
import { actorClass, on, simulate } from "../scenarios.ts";

function errorOf(declarations: string, statements: string) {
  const { diagnostics } = simulate({
    code: declarations + actorClass("AThing", `void Run() { ${statements} }`),
    actors: [{ name: "Thing", class: "AThing" }],
    steps: [on("server", "Thing->Run();")],
  });
  return diagnostics.find(({ severity }) => severity === "error")?.message ?? "none";
}

Deno.test("spawning a class whose base no file declares names that base", () => {
  const declarations = "UCLASS() class AGrenade : public Zed { GENERATED_BODY() };";
  assert.match(errorOf(declarations, "GetWorld()->SpawnActor<AGrenade>();"), /Zed/);
});

Deno.test("a null class that reaches the engine is a fault", () => {
  assert.match(errorOf("", 'FGameplayAttribute Attribute(Missing::StaticClass(), "Health");'), /null pointer.*Missing/);
});
