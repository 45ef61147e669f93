import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { packTar } from "modern-tar";
import { filesBelow, isFolder } from "../lessons/disk.ts";
import { CHECKOUT } from "../site/checkout.ts";
import { refusePositionals, runCommand, usageError, writing } from "./command.ts";
import { typedPath, userPath } from "./paths.ts";

const USAGE = `Usage: deno task package [--out replab.tar.gz]

Packs RepLab into an archive, from which the replab command can be installed on another machine.

  --out FILE   where to write it (default: replab.tar.gz)`;

/** What the archive holds. It is a fixed list, so that the user's own files, such as submissions, are never packed. */
const PACKED = [
  "README.md",
  "LICENSE",
  "deno.json",
  "deno.lock",
  "replab.ts",
  "main.ts",
  "dev.ts",
  "client",
  "components",
  "core",
  "docs",
  "examples",
  "islands",
  "lessons",
  "routes",
  "static",
  "tools",
];

function packedFiles(): string[] {
  return PACKED.filter((name) => existsSync(join(CHECKOUT, name))).flatMap((name) => {
    const path = join(CHECKOUT, name);
    return isFolder(path) ? [...filesBelow(path).keys()].map((below) => `${name}/${below}`) : [name];
  });
}

await runCommand(USAGE, ["out"], async (given) => {
  refusePositionals(given);
  const out = userPath(given.option("out") ?? "replab.tar.gz");
  if (!/\.(tar\.gz|tgz)$/i.test(out)) throw usageError("--out needs a file whose name ends in .tar.gz.");
  const entries = packedFiles().map((name) => {
    const body = readFileSync(join(CHECKOUT, name));
    return { header: { name: `replab/${name}`, size: body.length }, body };
  });
  const archive = gzipSync(await packTar(entries));
  writing(out, () => {
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, archive);
  });
  const text = `Packed ${entries.length} files. Unpack the archive where it can stay, and install from there:

  tar -xzf ${typedPath(out)}
  deno install -g --allow-read --allow-env --allow-run replab/replab.ts`;
  return { text, diagnostics: [] };
}, []);
