import assert from "node:assert/strict";
import { actorClass, expect, holds, on, said, say, wait } from "../../scenarios.ts";

function move(members: string, clientX: number) {
  const trace = holds({
    code: actorClass("ACart", members).replace("bReplicates = true;", "$& SetReplicatingMovement(true);"),
    actors: [{ name: "Cart", class: "ACart" }],
    steps: [
      on("server", "Cart->SetActorLocation(FVector(300, 0, 0));"),
      wait,
      expect("client1", `Cart->GetActorLocation().X == ${clientX}`),
    ],
  });
  return said(trace, "client1");
}

const VELOCITY = `void PostNetReceiveVelocity(const FVector& Velocity) override { ${say("velocity")} }`;
const location = (body: string) => `void PostNetReceiveLocationAndRotation() override { ${say("location")} ${body} }`;

Deno.test("replicated movement calls the overrides for velocity and then location, and only Super moves the copy", () => {
  assert.deepEqual(move(VELOCITY, 300), ["velocity"]);
  assert.deepEqual(move(VELOCITY + location("Super::PostNetReceiveLocationAndRotation();"), 300), [
    "velocity",
    "location",
  ]);
  assert.deepEqual(move(location(""), 0), ["location"]);
});

Deno.test("an override of GatherCurrentMovement decides what is sent", () => {
  move("void GatherCurrentMovement() override { GetReplicatedMovement_Mutable().Location.X = 70; }", 70);
});
