import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { running, scratch, SERVER_URL, succeeded, task, taskCommand } from "./tasks.ts";

/** A block of shell commands, or a block of code below the path of its file. */
const STEP = /^```sh\n([^]*?)^```|^`(my-course\/.*)`\n\n```\w+\n([^]*?)^```/gm;

Deno.test("docs/authoring.md can be followed from top to bottom", async () => {
  using folder = scratch();
  const page = readFileSync(new URL("../../docs/authoring.md", import.meta.url), "utf8");
  const printed: string[] = [];
  for (const [, commands, path, text] of page.matchAll(STEP)) {
    if (path) folder.write({ [path]: text });
    for (const line of commands?.trim().split("\n") ?? []) {
      const args = line.replace(/^deno task /, "").split(" ");
      if (args[0] === "start") {
        await using server = running(taskCommand(folder.path, ...args, "--port", "0"));
        const response = await fetch(`${await server.printed(SERVER_URL)}lessons/stamina`);
        assert.match(await response.text(), /<h1[^>]*>Stamina</);
      } else {
        const result = succeeded(task(folder.path, ...args));
        assert.equal(result.errors, "");
        printed.push(result.text);
      }
    }
  }
  assert.match(printed.join(""), /score: wrong\/owner-only fails 'arrives'[^]*4 of 4 lessons hold/);
  assert.match(folder.read("site/index.html"), /Multiplayer 101[^]*Week 1[^]*replicated-property[^]*score[^]*Week 2/);
  assert.match(folder.read("site/lessons/score/index.html"), /then costs \d+ bits/);
  const korean = folder.read("site/ko/lessons/score/index.html");
  for (const words of ["플레이어가 모든 골을 봅니다", "다음 수업", "1주차", "Mark a property"]) {
    assert.ok(korean.includes(words), words);
  }
  assert.match(folder.read("handout/score/README.md"), /then costs \d+ bits/);
});
