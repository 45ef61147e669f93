import assert from "node:assert/strict";
import { type Zippable, zipSync } from "fflate";
import { pathsMatching, treeRows } from "../../../client/project/file_tree.ts";
import { entriesOfPaths, type Given } from "../../../client/project/given_entries.ts";
import { readProject } from "../../../client/project/project_intake.ts";
import { sourcesAmong } from "../../../client/project/workspace_sources.ts";
import { SourceReader } from "../../../tools/cli/sources.ts";
import { scratchCourse } from "../../cli/tasks.ts";

const AT = { file: "a.yaml", line: 1, column: 1 };
const GAME: Record<string, string> = {
  "Game/Game.uproject": "{}",
  "Game/Source/Game/Door.h": "\uFEFFint A;\r\n",
  "Game/Source/Game/Door.generated.h": "x",
  "Game/Source/Game/Content/Pack.h": "int B;",
  "Game/Source/Game/._Door.h": "x",
  "Game/Plugins/Kit/Source/Kit.cpp": "int C;",
  "Game/Plugins/Kit/Intermediate/Kit.cpp": "x",
  "Game/Content/Asset.h": "x",
  "Game/Tests/door.yaml": "sources: [../Source]",
  "Game/mkdocs.yml": "site_name: Game",
  "__MACOSX/Game/Door.h": "x",
};
const CODE = ["Plugins/Kit/Source/Kit.cpp", "Source/Game/Content/Pack.h", "Source/Game/Door.h"];

const read = (...given: Given[]) => readProject(given, () => {});
const bytesOf = (text: string) => new TextEncoder().encode(text);
const zipped = (files: Record<string, string>, more: Zippable = {}) =>
  zipSync({ ...Object.fromEntries(Object.entries(files).map(([name, text]) => [name, bytesOf(text)])), ...more });
const zipFile = (bytes: Uint8Array, name = "Upload.zip") => new File([bytes.slice()], name);

function folder(files: Record<string, string | Error>): Given {
  const entries = Object.entries(files).map(([name, text]) => ({
    path: name.split("/"),
    open: () => text instanceof Error ? Promise.reject(text) : Promise.resolve(new Blob([text])),
  }));
  return entriesOfPaths(entries)[0] as Given;
}

/** The zip, with a 16-bit field of its first directory entry changed. */
function withField(zip: Uint8Array, offset: number, value: number): File {
  const view = new DataView(zip.buffer);
  view.setUint16(view.getUint32(zip.length - 6, true) + offset, value, true);
  return zipFile(zip);
}

Deno.test("a folder and its zip give the files that the command line reads, and the scenarios", async () => {
  using disk = scratchCourse(GAME);
  const onDisk = new SourceReader().read(disk.at("Game"), AT)
    .map((file) => ({ ...file, name: file.name.slice(disk.at("Game").length + 1).replaceAll("\\", "/") }));
  assert.deepEqual(onDisk.map(({ name }) => name), CODE);
  const files = [...onDisk, { name: "Tests/door.yaml", text: "sources: [../Source]" }];
  const backslashed = Object.fromEntries(
    Object.entries(GAME).map(([name, text]) => [name.replaceAll("/", "\\"), text]),
  );
  for (const given of [folder(GAME), zipFile(zipped(GAME)), zipFile(zipped(backslashed))]) {
    assert.deepEqual(await read(given), { name: "Game", files, refusals: [] });
  }
});

Deno.test("Source stays in the paths, and a zip with no top folder gives its own name", async () => {
  const outline = async (given: Given) => {
    const { name, files } = await read(given);
    return [name, ...files.map(({ name }) => name)];
  };
  assert.deepEqual(await outline(folder({ "Source/A.h": "" })), ["Source", "Source/A.h"]);
  assert.deepEqual(await outline(zipFile(zipped({ "Source/A.h": "" }))), ["Upload", "Source/A.h"]);
  assert.deepEqual(await outline(zipFile(zipped({ "A.h": "", "../B.h": "" }))), ["Upload", "A.h", "B.h"]);
});

Deno.test("a file that cannot be read is named, and the others still open", async () => {
  const { files, refusals } = await read(folder({ "G/A.h": new DOMException(), "G/B.h": "ab\0\0", "G/C.h": "" }));
  assert.deepEqual(files.map(({ name }) => name), ["C.h"]);
  assert.match(refusals.join("\n"), /^A.h could not be read.*\nB.h .* binary/);

  const pair = () => zipped({ "A.h": "int A;".repeat(99), "B.h": "" });
  const faults = [[8, 1, /password/], [10, 14, /Deflate/], [16, 7, /damaged/], [24, 10, /damaged/]] as const;
  for (const [offset, value, reason] of faults) {
    const { files, refusals } = await read(withField(pair(), offset, value));
    assert.deepEqual([files.length, refusals.length], [1, 1]);
    assert.match(refusals[0], reason);
  }
  assert.match(
    (await read(zipFile(pair().slice(0, -30)))).refusals.join(),
    /^Upload.zip .* damaged, or is not a zip.$/,
  );
  assert.match((await read(folder({ "Art/a.png": "" }))).refusals.join(), /^Art has no C\+\+/);
});

Deno.test("a Zip64 archive with a comment is read, as Python's zipfile writes it", async () => {
  const base64 =
    "UEsDBC0AAAAIAM0Kn11W0EI8//////////8DABQAQS5oAQAQAAYAAAAAAAAACAAAAAAAAADLzCtRcLQGAFBLAwQtAAAACADNCp9dlYNvF///" +
    "////////AwAUAEIuaAEAEAAGAAAAAAAAAAgAAAAAAAAAy8wrUXCyBgBQSwECLQMtAAAACADNCp9dVtBCPP//////////AwAUAAAAAAAAAAAA" +
    "gAEAAAAAQS5oAQAQAAYAAAAAAAAACAAAAAAAAABQSwECLQMtAAAACADNCp9dlYNvF///////////AwAcAAAAAAAAAAAAgAH/////Qi5oAQAY" +
    "AAYAAAAAAAAACAAAAAAAAAA9AAAAAAAAAFBLBgYsAAAAAAAAAC0ALQAAAAAAAAAAAAIAAAAAAAAAAgAAAAAAAACSAAAAAAAAAHoAAAAAAAAA" +
    "UEsGBwAAAAAMAQAAAAAAAAEAAABQSwUGAAAAAAIAAgCSAAAAegAAAAIAaGk=";
  const { files } = await read(zipFile(Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))));
  assert.deepEqual(files.map(({ name, text }) => `${name} ${text}`), ["A.h int A;", "B.h int B;"]);
});

Deno.test("names in an old code page stay apart", async () => {
  const zip = zipped({ "@.h": "", "^.h": "" });
  const isName = (index: number) => zip[index + 1] === 0x2e && zip[index + 2] === 0x68;
  const { files } = await read(zipFile(zip.map((byte, index) => isName(index) ? byte | 0x80 : byte)));
  assert.deepEqual(files.map(({ name }) => name), ["À.h", "Þ.h"]);
});

Deno.test("of a zip, assets are never read, and code past the limit is refused before it is unpacked", async () => {
  let byteCount = 0;
  const counted = (bytes: Uint8Array) =>
    Object.assign(zipFile(bytes), {
      slice(start: number, end: number) {
        byteCount += end - start;
        return new Blob([bytes.slice(start, end)]);
      },
    });
  const stored = (megabytes: number): Zippable[string] => [new Uint8Array(megabytes * 2 ** 20), { level: 0 }];
  assert.equal((await read(counted(zipped(GAME, { "Game/Content/Map.umap": stored(34) })))).files.length, 4);
  const { files, refusals } = await read(counted(zipped({}, { "A.h": stored(17), "B.h": stored(17) })));
  assert.deepEqual(files, []);
  assert.match(refusals.join(), /limit of 32 MB, which they pass at B.h/);
  assert.ok(byteCount < 200_000, `${byteCount} bytes were read`);
});

Deno.test("a scenario's sources name folders and globs, from where the scenario is", () => {
  const files = CODE.map((name) => ({ name, text: "", isFromFolder: true }));
  const named = (...entries: string[]) => {
    const readSource = sourcesAmong(files, "Tests/door.yaml");
    return entries.flatMap((entry) => readSource(entry, AT)).map((file) => file.name + (file.isFromFolder ? "" : "!"));
  };
  assert.deepEqual(named(".."), CODE);
  assert.deepEqual(named("..\\Plugins\\*\\Source"), [CODE[0]]);
  assert.deepEqual(named("../**/*.H"), CODE.slice(1));
  assert.deepEqual(named("../Source/Game/Door.h", "../Source/"), [`${CODE[2]}!`, CODE[1]]);
  assert.throws(() => named("../Source/*.cpp"), /No C\+\+ file here matches Source\/\*.cpp/);
  assert.throws(() => named("../Sorce"), /no file or folder named Sorce here. Did you mean 'Source'/);
});

Deno.test("the tree joins lone folders, lists folders first, and is filtered by words", () => {
  const paths = ["z.yaml", ...CODE];
  const drawn = treeRows(paths, (path) => path !== "Source/Game/Content").map((row) => `${row.depth} ${row.label}`);
  assert.deepEqual(drawn, ["0 Plugins/Kit/Source", "1 Kit.cpp", "0 Source/Game", "1 Content", "1 Door.h", "0 z.yaml"]);
  assert.deepEqual(pathsMatching(paths, " door GAME"), [CODE[2]]);
});
