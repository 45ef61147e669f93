import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Each may import those before it, but for the first two, which import nothing of ours. */
const LAYERS = [
  "core/wire",
  "core/cpp",
  "core/unreal",
  "core/net",
  "core/course",
  "client",
  "components",
  "islands",
  "tools",
  "routes",
];

const layerOf = (path: string) => LAYERS.find((layer) => path.replaceAll("\\", "/").startsWith(`${layer}/`));

const files = LAYERS.flatMap((layer) =>
  readdirSync(join(ROOT, layer), { recursive: true, encoding: "utf8" }).filter((name) => /\.tsx?$/.test(name))
    .map((name) => ({ layer, path: join(layer, name), text: readFileSync(join(ROOT, layer, name), "utf8") }))
);

const imports = files.flatMap(({ layer, path, text }) =>
  [...text.matchAll(/(?: from |^import |\bimport\()"([^"]+)"(?=;$|\)| with )/gm)].map(([, specifier]) => ({
    layer,
    path,
    specifier,
    target: specifier.startsWith(".") ? layerOf(relative(ROOT, join(ROOT, dirname(path), specifier))) : undefined,
  }))
);
const packages = imports.filter(({ specifier }) => !specifier.startsWith("."));
const isCore = ({ layer }: { layer: string }) => layer.startsWith("core/");

Deno.test("imports go one way", () => {
  const ours = imports.filter(({ specifier }) => specifier.startsWith("."));
  assert.ok(ours.length > 1000);
  const backwards = ours.filter(({ layer, target }) =>
    !target || LAYERS.indexOf(target) > LAYERS.indexOf(layer) || (layer === "core/cpp" && target !== layer)
  );
  assert.deepEqual(backwards, []);
});

Deno.test("in the core only course/ uses packages, only tools/ uses Node's, and nothing here imports Fresh", () => {
  const allowed = ({ layer, specifier }: typeof packages[number]) =>
    isCore({ layer })
      ? layer === "core/course" && /^(yaml|zod)$/.test(specifier)
      : !/^(fresh|jsr:)/.test(specifier) && (layer === "tools" || !specifier.startsWith("node:"));
  assert.ok(packages.length > 100);
  assert.deepEqual(packages.filter((entry) => !allowed(entry)), []);
});

Deno.test("the core uses no host, clock, global randomness or eval", () => {
  const forbidden =
    /\bDeno\.|\bglobalThis\b|\bDate\b|\bperformance\.|Math\.random|\beval\(|new Function|\bsetTimeout\b/;
  assert.deepEqual(files.filter(isCore).filter(({ text }) => forbidden.test(text)).map(({ path }) => path), []);
});
