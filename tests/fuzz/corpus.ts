import { readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { SourceFile } from "../../core/cpp/mod.ts";
import { CASES, SHARED } from "../cpp/cases.ts";

/** A file to damage, with the files that it needs beside it. */
export interface Specimen {
  readonly file: SourceFile;
  readonly others: readonly SourceFile[];
}

const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

function sourcePaths(folder: string) {
  return readdirSync(join(CHECKOUT, folder), { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(h|cpp)$/.test(path)).sort().map((path) => join(CHECKOUT, folder, path));
}

const read = (path: string) => ({ name: basename(path), text: readFileSync(path, "utf8") });

/** An answer's folder holds only the files that differ from the start. */
export function lessonSpecimens(wanted: RegExp = /./): Specimen[] {
  const paths = sourcePaths("lessons");
  return paths.filter((path) => wanted.test(path.replaceAll("\\", "/"))).map((path) => {
    const start = dirname(path).replace(/[\\/](solution|(wrong|also-right)[\\/][^\\/]+)$/, "");
    const beside = [start, dirname(path)].flatMap((folder) => paths.filter((other) => dirname(other) === folder));
    const byName = new Map(beside.map((other) => [basename(other), other]));
    byName.delete(basename(path));
    return { file: read(path), others: [...byName.values()].map(read) };
  });
}

/** The lessons, the playground's examples and the language tests. */
export function allSpecimens(): Specimen[] {
  const examples = sourcePaths("examples").map(read);
  const stem = ({ name }: SourceFile) => name.split(".")[0];
  return [
    ...lessonSpecimens(),
    ...examples.map((file) => ({
      file,
      others: examples.filter((other) => other !== file && stem(other) === stem(file)),
    })),
    ...CASES.map(({ code }) => ({
      file: { name: "Test.cpp", text: code },
      others: [{ name: "Test.h", text: SHARED }],
    })),
  ];
}
