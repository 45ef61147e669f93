import assert from "node:assert/strict";
import { existsSync, readdirSync, rmSync } from "node:fs";
import { refused, running, scratch, scratchCourse, SERVER_URL, succeeded, task, taskCommand } from "../cli/tasks.ts";

Deno.test("a build replaces the files of an earlier build, and no others", () => {
  using folder = scratchCourse();
  succeeded(task(folder.path, "build", "--lessons", "course"));
  assert.ok(folder.read("dist/lessons/magazine/index.html").includes("SerializeBits(&amp;Packed, 5)"));
  folder.write({ "dist/CNAME": "mine" });
  rmSync(folder.at("course/door"), { recursive: true });
  succeeded(task(folder.path, "build", "--lessons", "course", "--base", "a/b", "--no-solutions"));
  assert.deepEqual(readdirSync(folder.at("dist/lessons")), ["magazine"]);
  assert.equal(folder.read("dist/CNAME"), "mine");
  assert.match(folder.read("dist/index.html"), /href="\/a\/b\/lessons\/magazine\/"/);
  const files = folder.read("dist/.replab-build").split("\n");
  assert.deepEqual(files.filter((path) => /Packed, [45]\)|Packed, 31/.test(folder.read(`dist/${path}`))), []);
});

Deno.test("a build refuses a folder that it did not make", () => {
  using folder = scratch({ "notes.txt": "mine" });
  refused(task(folder.path, "build", "--out", "."), /is not empty/);
  assert.deepEqual(readdirSync(folder.path), ["notes.txt"]);
});

Deno.test("a build writes nothing while a lesson cannot be read or a link is broken", () => {
  using folder = scratchCourse({ "course/broken/lesson.md": "No front matter." });
  refused(task(folder.path, "build", "--lessons", "course"), /broken.lesson\.md:1/);
  rmSync(folder.at("course/broken"), { recursive: true });
  folder.edit("course/door/lesson.md", "Player 1 built", "![](gone.png)");
  assert.match(task(folder.path, "build", "--lessons", "course").errors, /lesson\.md:16:1: .*gone\.png/);
  assert.ok(!existsSync(folder.at("dist")));
});

Deno.test("bad arguments are named, with exit status 2", () => {
  using folder = scratchCourse();
  refused(task(folder.path, "start", "--port", "http"), /--port must be a whole number/);
  refused(task(folder.path, "start", "--host", "everywhere"), /--host must be one of/);
  refused(task(folder.path, "start", "--lessons", "missing"), /--lessons needs a folder/);
  refused(task(folder.path, "start", "--lessons", "course/door"), /is one lesson.*--lessons course$/m);
  refused(task(folder.path, "build", "--base", "https://example.com/"), /--base needs/);
  refused(task(folder.path, "build", "--outt", "x"), /--outt.*Did you mean '--out'/);
});

Deno.test("start serves the site on loopback and nothing beside it, and a second start on its port is refused", async () => {
  using folder = scratchCourse({ "course/door/unused.svg": "", "course/notes.md": "mine" });
  await using server = running(taskCommand(folder.path, "start", "--port", "0", "--lessons", "course"));
  const url = await server.printed(SERVER_URL);
  assert.match(await (await fetch(`${url}lessons/door`)).text(), /data-testid="bit-count"/);
  const outside = [
    "deno.json",
    "lessons/notes.md",
    "lessons/door/unused.svg",
    "lessons/door/solution/Door.cpp",
    "..%2fdeno.json",
  ];
  for (const path of outside) {
    const response = await fetch(url + path);
    await response.body?.cancel();
    assert.equal(response.status, 404, path);
  }
  refused(task(folder.path, "start", "--port", new URL(url).port, "--lessons", "course"), /is in use/);
});
