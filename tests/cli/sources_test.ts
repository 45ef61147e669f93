import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { mkdirSync, symlinkSync, truncateSync } from "node:fs";
import { relative } from "node:path";
import { InputError } from "../../core/input/input_error.ts";
import { COMMAND_LINE } from "../../tools/cli/paths.ts";
import { SourceReader } from "../../tools/cli/sources.ts";
import { generatedProject } from "../generated_project.ts";
import { structFile } from "../serializers.ts";
import { type Files, refused, scratch, succeeded, task, utf16 } from "./tasks.ts";

type Folder = ReturnType<typeof scratch>;

function namesFrom(folder: Folder, ...entries: string[]): string[] {
  const reader = new SourceReader();
  return entries.flatMap((entry) => reader.read(folder.at(entry), COMMAND_LINE))
    .map(({ name }) => relative(folder.path, name).replaceAll("\\", "/"));
}

function emptyFiles(...names: string[]): Files {
  return Object.fromEntries(names.map((name) => [name, ""]));
}

const SOURCES = [
  "Plugins/Items/Source/Item.hpp",
  "Source/Game/Content/Pack.h",
  "Source/Game/Door.cpp",
  "Source/Game/Door.inl",
  "Source/Game/OLD.H",
];
const PROJECT = emptyFiles(
  ...SOURCES,
  "Game.uproject",
  ".git/Hook.h",
  "Binaries/Win64/Made.h",
  "Content/Notes.h",
  "Plugins/Items/Intermediate/Build/Item.h",
  "Saved/Backup/Door.cpp",
  "Source/Game/Door.gen.cpp",
  "Source/Game/Door.generated.h",
  "Source/Game/Game.Build.cs",
);

Deno.test("a folder brings the project's own C++, and nothing that a build made", () => {
  using folder = scratch(PROJECT);
  assert.deepEqual(namesFrom(folder, "."), SOURCES);
});

Deno.test("a glob matches files and folders, and a file that two entries name comes once", () => {
  using folder = scratch({ ...PROJECT, ...emptyFiles("Copy [1]/A.h", "Copy [1]/Deep/B.h") });
  assert.deepEqual(namesFrom(folder, "Source/**/*.h"), [SOURCES[1], SOURCES[4]]);
  assert.deepEqual(namesFrom(folder, "**/door.{cpp,inl}"), [SOURCES[2], SOURCES[3]]);
  assert.deepEqual(namesFrom(folder, "Plugins/*/Source/"), [SOURCES[0]]);
  assert.deepEqual(namesFrom(folder, "Copy [1]/*.h"), ["Copy [1]/A.h"]);
  assert.deepEqual(namesFrom(folder, "Copy [1]/Deep/B.h", "Copy [1]"), ["Copy [1]/Deep/B.h", "Copy [1]/A.h"]);
});

Deno.test({ name: "links are followed once, whatever they lead to", ignore: Deno.build.os === "windows" }, () => {
  using folder = scratch(emptyFiles("Source/Game/Door.h", "Shared/Team.h"));
  const links = { Again: "Game", "Game/Up": "..", Shared: "../Shared", "Self.h": "Self.h", "Gone.h": "Nowhere.h" };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, folder.at(`Source/${name}`));
  for (const entry of ["Source", "Source/**/*.h"]) {
    assert.deepEqual(namesFrom(folder, entry), ["Source/Game/Door.h", "Source/Shared/Team.h"]);
  }
});

Deno.test("sources past 32 MB are refused by their sizes", () => {
  using folder = scratch(emptyFiles("A.h", "B.h"));
  truncateSync(folder.at("A.h"), 20 * 2 ** 20);
  truncateSync(folder.at("B.h"), 13 * 2 ** 20);
  assert.throws(
    () => namesFrom(folder, "."),
    (error) =>
      error instanceof InputError && error.diagnostics[0].code === "limit" && /32 MB.*B\.h/.test(error.message),
  );
});

Deno.test("sim and bits take folders, with files as editors save them, and say when there is nothing to read", () => {
  const korean = Buffer.from([0xc3, 0xbc, 0xb7, 0xc2]);
  using folder = scratch({
    "Source/Public/Shot.h": utf16(
      structFile("uint8 Power = MAX_POWER;", "Ar << Power;").text.replaceAll("\n", "\r\n"),
    ),
    "Source/Public/A.h": Buffer.concat([Buffer.from("// "), korean, Buffer.from("\r\nconst int32 MAX_POWER = 7;")]),
    "Source/Private/Big.cpp": Buffer.from(
      `/* caf\xe9 ${" ".repeat(3 * 2 ** 20)} */ int32 Two() { return 2; }`,
      "latin1",
    ),
    "Tests/run.yaml": "sources: [../Source]\nsteps:\n  - { on: server, expect: 'Two() + MAX_POWER == 9' }",
    "Tests/empty.yaml": "clients: 1\nsources: [../Empty]",
    "Tests/none.yaml": "sources: ['../Source/*.cpp']",
  });
  mkdirSync(folder.at("Empty"));
  assert.equal(succeeded(task(folder.path, "bits", "Source", "--struct", "FTest", "--json")).json.hex, "07");
  assert.match(succeeded(task(folder.path, "sim", "Tests/run.yaml")).text, /1 of 1 held/);
  refused(task(folder.path, "sim", "Tests/empty.yaml"), /empty\.yaml:2:11: .*Empty has no C\+\+/);
  refused(task(folder.path, "sim", "Tests/none.yaml"), /No C\+\+ file in .*Source matches \*\.cpp/);
});

Deno.test("one class runs from a project of several modules, with the statics and macros of its own file", () => {
  using folder = scratch(generatedProject(20_000).files);
  const { text } = succeeded(task(folder.path, "sim", "heal.yaml"));
  assert.match(text, /1 of 1 held/);
  assert.doesNotMatch(text, /warning|note/);
});
