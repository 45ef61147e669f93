import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const CORE = fileURLToPath(new URL("../core", import.meta.url));
const MAY_IMPORT: Record<string, string[]> = {
  wire: [],
  cpp: [],
  unreal: ["wire", "cpp"],
  net: ["wire", "cpp", "unreal"],
  course: ["wire", "cpp", "unreal", "net", "yaml", "zod"],
};

const files = readdirSync(CORE, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".ts"))
  .map((path) => ({ path, layer: path.split(/[\\/]/)[0], text: readFileSync(join(CORE, path), "utf8") }));

Deno.test("imports in the core go one way", () => {
  const edges = files.flatMap(({ path, layer, text }) =>
    [...text.matchAll(/ from "([^"]+)";$/gm)].map(([, specifier]) => {
      const target = specifier.startsWith(".")
        ? relative(CORE, join(CORE, dirname(path), specifier)).split(/[\\/]/)[0]
        : specifier;
      return { path, layer, target };
    })
  );
  assert.ok(edges.length > 100);
  assert.deepEqual(edges.filter(({ layer, target }) => target !== layer && !MAY_IMPORT[layer].includes(target)), []);
});

Deno.test("the core uses no host, clock, global randomness or eval", () => {
  const forbidden =
    /\bDeno\.|\bglobalThis\b|\bDate\b|\bperformance\.|Math\.random|\beval\(|new Function|\bsetTimeout\b/;
  assert.deepEqual(files.filter(({ text }) => forbidden.test(text)).map(({ path }) => path), []);
});
