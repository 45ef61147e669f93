import assert from "node:assert/strict";
import { actorClass } from "../scenarios.ts";
import { refused, scratch, succeeded, task } from "./tasks.ts";

const FILES = {
  "My Game/Source/Box.h": actorClass("ABox", "UPROPERTY(Replicated) int32 N = 0;", "DOREPLIFETIME(ABox, N);"),
};

Deno.test("scenario writes a file that sim runs from anywhere, and replaces one only when told to", () => {
  using folder = scratch(FILES);
  const write = (...more: string[]) =>
    task(folder.path, "scenario", "My Game/Source", "--class", "ABox", "--out", "checks/box.yaml", ...more);
  assert.match(succeeded(write()).text, /Run it with: deno task sim checks.box\.yaml/);
  assert.match(folder.read("checks/box.yaml"), /sources: \["\.\.\/My Game\/Source"\]\nserver: dedicated/);
  assert.match(succeeded(task(folder.at("My Game"), "sim", "../checks/box.yaml")).text, /6 of 6 held/);
  refused(write("--listen"), /exists\. Name another file, or add --force/);
  assert.match(folder.read("checks/box.yaml"), /server: dedicated/);
  succeeded(write("--listen", "--force"));
  assert.match(folder.read("checks/box.yaml"), /server: listen/);
});

Deno.test("scenario lists the classes, prints a scenario, and suggests a misspelt class", () => {
  using folder = scratch(FILES);
  assert.match(succeeded(task(folder.path, "scenario", "My Game")).text, /ABox +actor +1 +My Game.Source.Box\.h:\d/);
  assert.match(succeeded(task(folder.path, "scenario", "My Game", "--class", "Box")).text, /expect: "Box->N == 7"/);
  refused(task(folder.path, "scenario", "My Game", "--class", "ABoxx"), /Did you mean 'ABox'/);
  refused(task(folder.path, "scenario"), /Name a C\+\+ file/);
});
