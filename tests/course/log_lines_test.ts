import assert from "node:assert/strict";
import { parseLesson } from "../../core/course/format/lesson_folder.ts";
import { unprintedLogLines } from "../../core/course/checking/log_lines.ts";
import { actorClass } from "../scenarios.ts";

Deno.test("a line counts if the engine prints it, and not if the lesson only logs it or looks for it", () => {
  const door = (body: string) =>
    actorClass(
      "ADoor",
      `UFUNCTION(Server, Reliable) void Open(); void Open_Implementation() {} void Use() { ${body} }`,
    );
  const lesson = `---
format: 1
title: A door
summary: A door.
chapter: Doors
order: 1
scenario: scenario.yaml
logLines: [No owning connection, Made up, Looked for]
---
Open it.
## Hint
Push.
## Takeaway
Doors open.
`;
  const folder = new Map([
    ["lesson.md", lesson],
    ["Door.h", door('UE_LOG(LogTemp, Warning, TEXT("Made up"));')],
    ["solution/Door.h", door("")],
    ["wrong/unowned/Door.h", door("Open();")],
    ["scenario.yaml", "actors: [{ name: Door, class: ADoor }]\nsteps: [{ on: client1, do: Door->Use(); }]"],
    [
      "checks.yaml",
      `format: 1
checks: [{ id: opens, title: It opens, scenario: { steps: [{ on: server, logged: Looked for }] } }]
wrong: { unowned: opens }`,
    ],
  ]);
  assert.deepEqual(unprintedLogLines(parseLesson("door", folder)), ["Made up", "Looked for"]);
});
