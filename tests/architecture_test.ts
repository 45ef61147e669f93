import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

function within(folder: string, parts: readonly string[]): string[] {
  return parts.map((part) => `${folder}/${part}`);
}

/**
 * Each layer may import only those before it. A layer is a folder or a single file, and a file belongs to the most
 * specific layer that holds it. A file in no layer fails the test, so a folder that is split can have no loose files.
 */
const LAYERS: readonly string[] = [
  "core/wire",
  ...within("core/cpp", [
    "source_text.ts",
    "limits.ts",
    "diagnostics.ts",
    "suggestions.ts",
    "values.ts",
    "syntax",
    "preprocess",
    "check",
    "run",
    "live_values.ts",
    "prelude.ts",
    "snippets.ts",
    "authorship",
    "program.ts",
    "mod.ts",
  ]),
  ...within("core/unreal", [
    "profile.ts",
    "engine_program.ts",
    "archives",
    "unknown",
    "reflection",
    "values",
    "world",
    "header_tool",
    ...within("modules", [
      "native.ts",
      "module.ts",
      "core",
      "core_utilities",
      "core_math",
      "core_text",
      "soft_objects",
      "core_library",
      "net_core",
      "serialization",
      "struct_utils",
      "gameplay_tags",
      "physics_core",
      ...within("engine", ["actors", "collision", "scene", "framework", "mod.ts"]),
      "collision",
      ...within("character_movement", ["physics", "network", "mod.ts"]),
      "components",
      "damage",
      "match",
      "kismet",
      "ai_module",
      "input_core",
      "enhanced_input",
      "gameplay_abilities",
      "mass",
      "mover",
    ]),
    "modules",
    "engine.ts",
    "without_world.ts",
    "mod.ts",
  ]),
  ...within("core/net", ["trace", "transport", "layout", "machine", "server", "client", "observer"]),
  ...within("core/net", ["simulation_setup.ts", "simulation.ts", "mod.ts"]),
  "core/input",
  "core/scenario",
  "core/play",
  ...within("core/serializer", ["bench", "findings", "arrival", "cases"]),
  "core/serializer",
  ...within("core/audit", ["audit_result.ts", "code", "flow", "map", "rules"]),
  "core/audit",
  "core/scenario_writer",
  "core/reference",
  ...within("core/course", ["format", "checking"]),
  "core/mod.ts",
  ...within("client", [
    "strings",
    "values",
    "storage",
    "site",
    "worker",
    "share",
    "bits",
    "network",
    "completion",
    "editor",
    "course",
    "reference",
    "lesson",
    "project",
    "play",
    "playground",
    "entry_points",
  ]),
  ...within("components", [
    "common",
    "layout",
    "bits",
    "editor",
    "values",
    ...within("network", ["drawing", "controls", "panes", "play", "frame"]),
    "guide",
    "course",
    "reference",
    "site",
    "lesson",
    "project",
    "audit",
    "playground",
  ]),
  "islands",
  "tools",
  "routes",
  // Earlier paths, which only re-export. They come last, so that nothing here imports them.
  "core/course",
  "core/net/trace.ts",
  ...within("core/unreal", ["prelude", "natives"]),
];

/** These import nothing from outside themselves. */
const SELF_CONTAINED: readonly string[] = ["core/wire", "core/cpp"];

/** The only folders of the core that may use `yaml` and `zod`. The core uses no other package. */
const CORE_PACKAGE_USERS: readonly string[] = within("core", [
  "input",
  "scenario",
  "play",
  "serializer",
  "reference",
  "course",
]);

/** Other folders import these through their `mod.ts`, but for the files that `SIDE_DOOR` matches. */
const FRONT_DOORS: readonly string[] = within("core", ["input", "scenario", "serializer", "audit", "reference"]);

/** Files that are imported directly, so that a lesson's page downloads only what it needs. */
const SIDE_DOOR = /(_schema|\/yaml_file|\/struct_finder|\/lesson_parts|\/(expectations|draws)|\/play_keys)\.ts$/;

const MAX_FILES_IN_FOLDER = 22;

/** These may hold more than `MAX_FILES_IN_FOLDER`, as may the folders inside them. */
const LARGE_FOLDERS: readonly string[] = ["core/cpp/check"];

function isIn(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

/** The index in `LAYERS`, or -1. */
function layerOf(path: string): number {
  const holders = LAYERS.filter((layer) => isIn(path, layer));
  return LAYERS.indexOf(holders.sort((first, second) => second.length - first.length)[0]);
}

function filesBelow(folder: string): string[] {
  return readdirSync(ROOT + folder, { withFileTypes: true })
    .flatMap((entry) => entry.isDirectory() ? filesBelow(`${folder}/${entry.name}`) : [`${folder}/${entry.name}`]);
}

const allPaths = [...new Set(LAYERS.map((layer) => layer.split("/")[0]))].flatMap(filesBelow);
const modules = allPaths.filter((path) => /\.tsx?$/.test(path))
  .map((path) => ({ path, text: readFileSync(ROOT + path, "utf8") }));

const imports = modules.flatMap(({ path, text }) =>
  [...text.matchAll(/(?: from |^import |\bimport\()"([^"]+)"(?=;$|\)| with )/gm)]
    .map(([, specifier]) => ({ path, specifier }))
);
const packageImports = imports.filter(({ specifier }) => !specifier.startsWith("."));
const ownImports = imports.filter(({ specifier }) => specifier.startsWith("."))
  .map(({ path, specifier }) => ({ path, target: posix.join(posix.dirname(path), specifier) }));

Deno.test("every module is in a layer, and every layer has a module", () => {
  assert.deepEqual(modules.map(({ path }) => path).filter((path) => layerOf(path) < 0), []);
  assert.deepEqual(LAYERS.filter((_, index) => !modules.some(({ path }) => layerOf(path) === index)), []);
});

Deno.test("imports go one way", () => {
  assert.ok(ownImports.length > 1000);
  const backwards = ownImports.filter(({ path, target }) =>
    layerOf(target) < 0 || layerOf(target) > layerOf(path) ||
    SELF_CONTAINED.some((folder) => isIn(path, folder) && !isIn(target, folder))
  );
  assert.deepEqual(backwards, []);
});

Deno.test("the folders that have a front door are imported through it", () => {
  const isEarlierPath = (path: string) => posix.dirname(path) === "core/course";
  const intruders = ownImports.filter(({ path, target }) =>
    !isEarlierPath(path) && !SIDE_DOOR.test(target) &&
    FRONT_DOORS.some((folder) => isIn(target, folder) && !isIn(path, folder) && target !== `${folder}/mod.ts`)
  );
  assert.deepEqual(intruders, []);
});

/** The modules and packages that load with `entry`. Types and `import()` load nothing. */
function loadedBy(entry: string): Set<string> {
  const texts = new Map(modules.map(({ path, text }) => [path, text]));
  const loaded = new Set([entry]);
  for (const path of loaded) {
    for (const [, specifier] of texts.get(path)?.matchAll(/^(?:import|export) (?!type )[^;"]*from "([^"]+)"/gm) ?? []) {
      loaded.add(specifier.startsWith(".") ? posix.join(posix.dirname(path), specifier) : specifier);
    }
  }
  return loaded;
}

Deno.test("the worker starts without zod and yaml, and an island without the interpreter too", () => {
  const heavyParts = (entry: string) => ["core/cpp/program.ts", "yaml", "zod"].filter((it) => loadedBy(entry).has(it));
  assert.deepEqual(heavyParts("core/mod.ts"), ["core/cpp/program.ts", "yaml", "zod"]);
  assert.deepEqual(heavyParts("client/entry_points/worker.ts"), ["core/cpp/program.ts"]);
  for (const island of filesBelow("islands")) assert.deepEqual(heavyParts(island), [], island);
});

Deno.test("the worker starts without the simulator, which a serializer lesson does not need", () => {
  assert.ok(loadedBy("core/course/checking/scenario_runner.ts").has("core/net/simulation.ts"));
  assert.ok(!loadedBy("client/entry_points/worker.ts").has("core/net/simulation.ts"));
});

Deno.test("no folder holds more files than can be taken in at a glance", () => {
  const crowded = [...Map.groupBy(allPaths, (path) => posix.dirname(path))]
    .filter(([folder, paths]) => paths.length > MAX_FILES_IN_FOLDER && !LARGE_FOLDERS.some((it) => isIn(folder, it)))
    .map(([folder, paths]) => `${folder} has ${paths.length} files`);
  assert.deepEqual(crowded, []);
});

Deno.test("the core uses two packages, only tools/ uses Node's, and no layer imports Fresh", () => {
  const isAllowed = ({ path, specifier }: typeof packageImports[number]) =>
    isIn(path, "core")
      ? CORE_PACKAGE_USERS.some((folder) => isIn(path, folder)) && /^(yaml|zod)$/.test(specifier)
      : !/^(fresh|jsr:)/.test(specifier) && (isIn(path, "tools") || !specifier.startsWith("node:"));
  assert.ok(packageImports.length > 100);
  assert.deepEqual(packageImports.filter((entry) => !isAllowed(entry)), []);
});

Deno.test("the core uses no host, clock, global randomness or eval", () => {
  const forbidden =
    /\bDeno\.|\bglobalThis\b|\bDate\b|\bperformance\.|Math\.random|\beval\(|new Function\b|\bsetTimeout\b/;
  const offenders = modules.filter(({ path, text }) => isIn(path, "core") && forbidden.test(text));
  assert.deepEqual(offenders.map(({ path }) => path), []);
});

Deno.test("no file of core/net is part of an import cycle", () => {
  const inNet = ownImports.filter(({ path, target }) => isIn(path, "core/net") && isIn(target, "core/net"));
  assert.ok(inNet.length > 100);
  // An import of a file that imports nothing is in no cycle. Removing those again and again leaves only cycles.
  let remaining = inNet;
  for (let before = Infinity; remaining.length < before;) {
    before = remaining.length;
    const importers = new Set(remaining.map(({ path }) => path));
    remaining = remaining.filter(({ target }) => importers.has(target));
  }
  assert.deepEqual(remaining, []);
});

Deno.test("core/net leaves the layout of the interpreter's values to core/unreal", () => {
  const layout = [
    /\b\w*[sS]lots\b|\bslot\b|\bslotOf\b|_SLOT\b/,
    /\bnew Reference\b/,
    // A struct built as an array literal, which starts with its type.
    /\[\s*[\w.]*\.record\(/,
    // Indexing a value that is meant to be opaque.
    /\.pointer\s*\[|\bas Value\[\]/,
  ];
  const offences = modules.filter(({ path }) => isIn(path, "core/net")).flatMap(({ path, text }) =>
    layout.flatMap((pattern) => text.match(pattern)?.map((found) => `${path}: ${found}`) ?? [])
  );
  assert.deepEqual(offences, []);
});
