import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { parse } from "yaml";
import { z } from "zod";
import { refused, running, scratch, scratchCourse, SERVER_URL, succeeded, task, taskCommand } from "./tasks.ts";

Deno.test("lesson new writes a lesson of each kind that holds, with schemas that fit its files", () => {
  using folder = scratch();
  const lesson = (...args: string[]) => task(folder.path, "lesson", ...args, "--lessons", "my course");
  assert.match(succeeded(lesson("new", "ammo")).text, /deno task start --lessons "my course"/);
  succeeded(lesson("new", "gate", "--kind", "network"));
  assert.match(succeeded(lesson("check")).text, /\[1\/2\] ok +ammo: [^]*\[2\/2\] ok +gate: [^]*2 of 2 lessons hold/);

  for (const name of ["ammo/checks.yaml", "gate/checks.yaml", "gate/scenario.yaml"]) {
    const text = folder.read(`my course/${name}`);
    const schema = z.fromJSONSchema(JSON.parse(folder.read(`my course/ammo/${/\$schema=(.*)/.exec(text)![1]}`)));
    assert.equal(schema.safeParse(parse(text)).error, undefined);
    assert.ok(!schema.safeParse({ ...parse(text), unknown: 1 }).success);
  }

  folder.write({ "my course/ammo/lesson.md": "mine" });
  refused(lesson("new", "ammo"), /exists already/);
  assert.equal(folder.read("my course/ammo/lesson.md"), "mine");
  refused(lesson("new", "My Lesson"), /as in 'my-lesson'/);
  refused(lesson("check", "gaet"), /Did you mean 'gate'/);
});

Deno.test("lesson check reports every claim that does not hold, with its file and line", () => {
  using folder = scratchCourse();
  folder.edit("course/magazine/checks.yaml", "maxBits: 5", "maxBits: 99");
  folder.edit("course/magazine/checks.yaml", "because: A full magazine must fit }", "because: Another reason }");
  folder.edit("course/magazine/also-right/serialize-int.diff", "Packed, 31", "Packed, 8");
  folder.edit("course/magazine/lesson.md", "A magazine holds", "[A magazine](../gone/) holds");
  folder.edit("course/door/wrong/initial-only.diff", "bOpen, COND", "bOpn, COND");
  folder.edit("course/door/checks.yaml", /\{ fails: .*/, "everyone-sees");
  folder.edit("course/door/lesson.md", "opensAt", "logLines: [Never printed]\nopensAt");
  const { code, text, errors } = task(folder.path, "lesson", "check", "--lessons", "course");
  assert.match(errors, /^course.door.wrong.initial-only\.diff:5:\d+: .*bOpn/m);
  assert.match(errors, /^course.door.lesson\.md:8:1: .*No run of this lesson prints "Never printed"/m);
  assert.match(errors, /^course.magazine.Magazine\.cpp:3:1: .*starting code runs and fails\. It passes every check/m);
  assert.match(errors, /^course.magazine.checks\.yaml:7:5: .*also-right\/serialize-int passes.*'arrives'/m);
  assert.match(errors, /^course.magazine.checks\.yaml:27:\d+: .*without saying "Another reason"/m);
  assert.match(errors, /^course.magazine.lesson\.md:13:1: .*no lesson 'gone'/m);
  assert.match(text, /0 of 2 lessons hold/);
  assert.equal(code, 1);
});

Deno.test("the live preview reports a diff that an edit breaks", async () => {
  using folder = scratchCourse();
  await using server = running(taskCommand(folder.path, "start", "--port", "0", "--lessons", "course"));
  const url = await server.printed(SERVER_URL);
  const page = async () => await (await fetch(`${url}lessons/door`)).text();
  assert.doesNotMatch(await page(), /initial-only\.diff/);
  folder.edit("course/door/wrong/initial-only.diff", "(ADoor, bOpen);", "(ADoor, bShut);");
  await server.printed(/initial-only\.diff:4:2: .*has no line/);
  assert.match(await page(), /initial-only\.diff:4/);
});

Deno.test("every command has --help, and none asks for all permissions", () => {
  using folder = scratch();
  const { tasks } = JSON.parse(readFileSync(new URL("../../deno.json", import.meta.url), "utf8"));
  // The tasks that run Fresh have all permissions, as its builder needs them.
  const commands = Object.keys(tasks).filter((name) =>
    tasks[name].includes("tools/cli/") && !name.startsWith("fresh:")
  );
  const holders = (permission: RegExp) => commands.filter((name) => permission.test(tasks[name])).sort();
  assert.equal(commands.length, 10);
  assert.deepEqual(holders(/ -A |--allow-(all|ffi|sys|import|net )/), []);
  assert.deepEqual(holders(/--allow-net/), ["start"]);
  assert.deepEqual(holders(/--allow-run|--allow-env /), ["build", "exercises", "start"]);
  assert.deepEqual(holders(/--allow-write /), [
    "audit",
    "build",
    "exercises",
    "grade",
    "lesson",
    "package",
    "scenario",
  ]);
  for (const name of commands) {
    assert.ok(succeeded(task(folder.path, name, "--help")).text.startsWith(`Usage: deno task ${name} `));
  }
});
