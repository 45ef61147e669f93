import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { fileURLToPath } from "node:url";
import MarkdownIt from "markdown-it";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const SOURCE_FOLDERS = "client components core docs examples islands lessons routes static tests tools".split(" ");

/** A word of code that starts in a source folder, or that names a TypeScript file. */
const PATH = new RegExp(`^(${SOURCE_FOLDERS.join("|")}|\\.ci)/|\\.tsx?$`);

const sourceFiles = [
  ...readdirSync(ROOT),
  ...SOURCE_FOLDERS.flatMap((folder) =>
    readdirSync(ROOT + folder, { recursive: true, encoding: "utf8" })
      .map((path) => `${folder}/${path.replaceAll("\\", "/")}`)
  ),
];
const pages = sourceFiles.filter((path) => /^(README|docs\/.*)\.md$/.test(path));

function tokensOf(markdown: string) {
  return new MarkdownIt().parse(markdown, {});
}

/** The anchors that GitHub gives a page's headings. */
function anchorsIn(path: string) {
  return tokensOf(readFileSync(ROOT + path, "utf8"))
    .filter((_, index, tokens) => tokens[index - 1]?.type === "heading_open")
    .map(({ content }) => content.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));
}

function linkResolves(page: string, link: string) {
  const [file, anchor] = link.split("#");
  const target = file === "" ? page : posix.join(posix.dirname(page), file);
  if (target.startsWith("..") || !existsSync(ROOT + target)) return false;
  return anchor === undefined || anchorsIn(target).includes(anchor);
}

/** `a.{h,cpp}` stands for both files. */
function withoutBraces(path: string): string[] {
  const [braces, choices] = /\{([^}]*)\}/.exec(path) ?? [];
  return braces ? choices.split(",").flatMap((choice) => withoutBraces(path.replace(braces, choice))) : [path];
}

/**
 * A file may be named by the end of its path, as in `operands.ts`. `*` stands for a part of one name, and `replab/` for
 * the checkout.
 */
function pathExists(path: string) {
  const pattern = path.replace(/^replab\/|\/$/g, "").split("*").map(RegExp.escape).join("[^/]*");
  return existsSync(ROOT + path) || sourceFiles.some((file) => new RegExp(`(^|/)${pattern}$`).test(file));
}

/** The relative links and images of a page, and the paths in its code, that lead nowhere. */
function brokenIn(page: string, markdown: string) {
  const tokens = tokensOf(markdown).flatMap((token) => token.children ?? [token]);
  const links = tokens.flatMap((token) => token.attrGet("href") ?? token.attrGet("src") ?? []).map(String);
  const paths = tokens.filter(({ type }) => type === "code_inline" || type === "fence")
    .flatMap(({ content }) => content.split(/[\s"'()]+/)).filter((word) => PATH.test(word)).flatMap(withoutBraces);
  return [
    ...links.filter((link) => !/^[a-z]+:/.test(link) && !linkResolves(page, link)),
    ...paths.filter((path) => !pathExists(path)),
  ];
}

Deno.test("a missing page, heading, image or file is found", () => {
  const sound = "[a](cpp.md#refused) [b](#source) [c](https://example.com) `core/{cpp,net}/mod.ts` `*_schema.ts`";
  const broken = "[a](none.md) [b](cpp.md#none) ![c](none.png) [d](../..) `core/{cpp,none}/` `none.ts`";
  assert.deepEqual(brokenIn("docs/limits.md", `${sound} ${broken}\n\n\`\`\`sh\ndeno run tools/none.ts\n\`\`\``), [
    "none.md",
    "cpp.md#none",
    "none.png",
    "../..",
    "core/none/",
    "none.ts",
    "tools/none.ts",
  ]);
  assert.ok(pages.includes("README.md") && pages.includes("docs/stand-in/actors.md"));
});

for (const page of pages) {
  Deno.test(`every link and path in ${page} exists`, () => {
    assert.deepEqual(brokenIn(page, readFileSync(ROOT + page, "utf8")), []);
  });
}
