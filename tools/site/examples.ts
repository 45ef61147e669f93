import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { z } from "zod";
import type { Example } from "../../client/playground/workspace.ts";
import { decodeText } from "../../core/cpp/source_text.ts";
import { CHECKOUT } from "./checkout.ts";

const MEMBERS = z.record(z.string(), z.json()).optional();
const INDEX = z.array(z.strictObject({
  title: z.string(),
  files: z.array(z.string()).min(1),
  struct: z.string(),
  shows: z.array(z.string()),
  value: MEMBERS,
  into: MEMBERS,
}));

function readExampleFile(name: string): string {
  return decodeText(readFileSync(join(CHECKOUT, "examples", name)));
}

/** The playground's examples, in the order of `examples/examples.yaml`. */
export function loadExamples(): Example[] {
  return INDEX.parse(parse(readExampleFile("examples.yaml"))).map(({ title, files, struct, shows, ...values }) => ({
    id: struct,
    title,
    shows,
    workspace: {
      files: files.map((name) => ({ name, text: readExampleFile(name) })),
      struct,
      values: { [struct]: values },
    },
  }));
}
