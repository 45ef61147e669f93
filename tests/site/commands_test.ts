import assert from "node:assert/strict";
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "../../tools/site/checkout.ts";

function command(name: string, args: string[], cwd: string) {
  return new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", join(CHECKOUT, "tools", "cli", `${name}.ts`), ...args],
    cwd,
    env: { INIT_CWD: cwd },
    stdout: "piped",
    stderr: "piped",
  });
}

async function run(folder: string, name: string, ...args: string[]) {
  const { code, stdout, stderr } = await command(name, args, folder).output();
  return { code, output: new TextDecoder().decode(stdout) + new TextDecoder().decode(stderr) };
}

async function assertRefused(result: ReturnType<typeof run>, message: RegExp) {
  const { code, output } = await result;
  assert.match(output, message);
  assert.equal(code, 2);
}

function folderTest(name: string, body: (folder: string) => Promise<void>) {
  Deno.test(name, async () => {
    const folder = Deno.makeTempDirSync();
    await body(folder).finally(() => Deno.removeSync(folder, { recursive: true }));
  });
}

folderTest("a build replaces the files of an earlier build, and no others", async (folder) => {
  assert.equal((await run(folder, "build")).code, 0);
  writeFileSync(join(folder, "dist", "CNAME"), "mine");
  cpSync(join(CHECKOUT, "lessons", "net-serialize"), join(folder, "my course", "net-serialize"), { recursive: true });
  assert.equal((await run(folder, "build", "--lessons", "my course", "--base", "a/b")).code, 0);
  assert.deepEqual(readdirSync(join(folder, "dist", "lessons")), ["net-serialize"]);
  assert.equal(readFileSync(join(folder, "dist", "CNAME"), "utf8"), "mine");
  assert.match(readFileSync(join(folder, "dist", "index.html"), "utf8"), /href="\/a\/b\/lessons\/net-serialize\/"/);
});

folderTest("a build refuses a folder that it did not make", async (folder) => {
  writeFileSync(join(folder, "notes.txt"), "mine");
  await assertRefused(run(folder, "build", "--out", "."), /is not empty/);
  assert.deepEqual(readdirSync(folder), ["notes.txt"]);
});

folderTest("a build writes nothing while a lesson cannot be read", async (folder) => {
  cpSync(join(CHECKOUT, "lessons"), join(folder, "course"), { recursive: true });
  mkdirSync(join(folder, "course", "broken"));
  writeFileSync(join(folder, "course", "broken", "lesson.md"), "No front matter.");
  await assertRefused(run(folder, "build", "--lessons", "course"), /lesson\.md:\d+/);
  assert.ok(!existsSync(join(folder, "dist")));
});

folderTest("bad arguments are named, with exit status 2", async (folder) => {
  await assertRefused(run(folder, "start", "--port", "http"), /--port must be a whole number/);
  await assertRefused(run(folder, "start", "--lessons", "missing"), /--lessons needs a folder/);
  await assertRefused(run(folder, "build", "--base", "https://example.com/"), /--base needs/);
  await assertRefused(run(folder, "build", "--outt", "x"), /--outt/);
  const help = await run(folder, "build", "--help");
  assert.match(help.output, /^Usage: deno task build/);
  assert.equal(help.code, 0);
});

folderTest("start serves the course, and a second start on its port is refused", async (folder) => {
  const server = command("start", ["--port", "0"], folder).spawn();
  try {
    const reader = server.stdout.getReader();
    const [url, port] = new TextDecoder().decode((await reader.read()).value).match(/http:\/\/127\.0\.0\.1:(\d+)\//)!;
    reader.releaseLock();
    assert.match(await (await fetch(`${url}lessons/net-serialize`)).text(), /data-testid="bit-count"/);
    await assertRefused(run(folder, "start", "--port", port), /is in use/);
  } finally {
    server.kill();
    await server.output();
  }
});
