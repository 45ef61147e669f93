import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT } from "../../tools/site/checkout.ts";
import { replabVersion } from "../../tools/version.ts";
import { command, deno, finish, running, scratchCourse, SERVER_URL, succeeded, task } from "./tasks.ts";

const [, INSTALL] = /^deno (install -g .*) replab\/replab\.ts$/m.exec(
  readFileSync(join(CHECKOUT, "docs/hosting.md"), "utf8"),
)!;

/** Installs `replab/` as the docs say, and uses the command from another folder. */
async function installAndUse(folder: ReturnType<typeof scratchCourse>) {
  assert.ok(!existsSync(folder.at("replab/node_modules")));
  succeeded(deno(folder.path, ...INSTALL.split(" "), "--root", folder.at("home"), "replab/replab.ts"));
  const replab = (...args: string[]) => command(folder.at("home/bin/replab"), folder.at("course"), args);

  const bits = finish(
    replab("bits", "magazine/Magazine.h", "magazine/Magazine.cpp", "--struct", "FMagazine", "--json"),
  );
  assert.equal(JSON.parse(succeeded(bits).text).bitCount, 32);
  assert.match(succeeded(finish(replab("lesson", "check", "magazine", "--lessons", "."))).text, /1 of 1 lesson holds/);
  assert.match(succeeded(finish(replab("bits", "--help"))).text, /^Usage: replab bits/);
  assert.equal(finish(replab("bits", "Gone.h")).code, 2);

  await using server = running(replab("start", "--port", "0"));
  const url = await server.printed(SERVER_URL);
  assert.match(await (await fetch(`${url}lessons/net-serialize`)).text(), /data-testid="bit-count"/);
  const script = async (name: string) => await (await fetch(`${url}scripts/${name}`)).text();
  const worker = await script("worker.js");
  const chunks = await Promise.all((worker.match(/chunk-\w+\.js/g) ?? []).map(script));
  assert.match([worker, ...chunks].join("\n"), /postMessage/);
}

Deno.test("the archive of deno task package installs replab", async () => {
  using folder = scratchCourse();
  succeeded(task(folder.path, "package"));
  succeeded(finish(command("tar", folder.path, ["-xzf", "replab.tar.gz"])));
  await installAndUse(folder);

  const version = () => succeeded(finish(command(folder.at("home/bin/replab"), folder.path, ["--version"]))).text;
  assert.equal(version(), `RepLab ${replabVersion()}\n`);
  folder.edit("replab/core/mod.ts", /\n/g, "\r\n");
  folder.write({ "replab/lessons/Thumbs.db": "litter" });
  assert.equal(version(), `RepLab ${replabVersion()}\n`);
  folder.edit("replab/lessons/conditions/checks.yaml", "title: ", "title: New ");
  assert.notEqual(version(), `RepLab ${replabVersion()}\n`);
  assert.match(version(), /^RepLab \d+\.\d+\.\d+\+[0-9a-f]{10}\n$/);
});

Deno.test("a clone installs replab", { ignore: !existsSync(join(CHECKOUT, ".git")) }, async () => {
  using folder = scratchCourse();
  succeeded(finish(command("git", folder.path, ["clone", "--quiet", CHECKOUT, "replab"])));
  await installAndUse(folder);
});
