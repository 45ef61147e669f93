import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import type { PlaygroundExample } from "../../client/playground/workspace.ts";
import { PANES } from "../../core/course/format/lesson.ts";
import { decodeText, isCppFile, type SourceFile } from "../../core/cpp/source_text.ts";
import { CHECKOUT, filesIn } from "./checkout.ts";

const MEMBERS = z.record(z.string(), z.json()).optional();
const INDEX = z.array(z.strictObject({
  title: z.string(),
  files: z.array(z.string()).default([]),
  folder: z.string().optional(),
  struct: z.string().optional(),
  view: z.enum(PANES).optional(),
  shows: z.array(z.string()),
  value: MEMBERS,
  into: MEMBERS,
}));

function readExampleFile(name: string): string {
  return decodeText(readFileSync(join(CHECKOUT, "examples", name)));
}

function readProject(folder: string): SourceFile[] {
  return filesIn(`examples/${folder}`).filter(isCppFile)
    .map((name) => ({ name, text: readExampleFile(`${folder}/${name}`), isFromFolder: true }));
}

/** The playground's examples, in the order of `examples/examples.yaml`. */
export function loadExamples(): PlaygroundExample[] {
  return INDEX.parse(parse(readExampleFile("examples.yaml"))).map((
    { title, files, folder, struct, view, shows, ...values },
  ) => ({
    id: struct ?? folder ?? files[0],
    view,
    title,
    shows,
    workspace: {
      files: folder ? readProject(folder) : files.map((name) => ({ name, text: readExampleFile(name) })),
      struct,
      values: struct === undefined ? {} : { [struct]: values },
    },
  }));
}
