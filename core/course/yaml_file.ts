import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { diagnostic, didYouMean, type Location, type SourceFile } from "../cpp/mod.ts";
import { InputError, inputError } from "./input_error.ts";
import type { InlineCode } from "./scenario.ts";

export { InputError, inputError };
export type YamlPath = readonly PropertyKey[];

/** Every key that an object anywhere in `schema` accepts, for suggestions. */
function keysOf(schema: z.ZodType): string[] {
  const { shape, element, innerType, options } = schema.def as Partial<
    { shape: Record<string, z.ZodType>; element: z.ZodType; innerType: z.ZodType; options: z.ZodType[] }
  >;
  const inner = [...Object.values(shape ?? {}), ...options ?? [], element, innerType].filter((part) =>
    part !== undefined
  );
  return [...Object.keys(shape ?? {}), ...inner.flatMap(keysOf)];
}

/** A YAML document that remembers where each value stands. */
export class YamlFile {
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(private readonly source: SourceFile) {
    this.document = parseDocument(source.text, { lineCounter: this.lines, prettyErrors: false });
    const [error] = this.document.errors;
    if (error) throw inputError(`This is not valid YAML: ${error.message}.`, this.locateOffset(error.pos[0]));
  }

  /** Throws an `InputError` that lists every way in which the document does not fit. */
  parse<Schema extends z.ZodType>(schema: Schema): z.output<Schema> {
    if (this.document.contents === null) throw inputError("This file is empty.", this.locate([]));
    let data: unknown;
    try {
      data = this.document.toJS({ maxAliasCount: 1000 });
    } catch (error) {
      const message = error instanceof Error ? error.message : `${error}`;
      throw new InputError([
        diagnostic("error", /alias count/.test(message) ? "limit" : "input", `${message}.`, this.locate([])),
      ]);
    }
    const result = schema.safeParse(data, {
      error: (issue) => issue.input === undefined ? "it is missing" : undefined,
    });
    if (result.success) return result.data;
    throw new InputError(result.error.issues.flatMap((issue) => {
      if (issue.code !== "unrecognized_keys") {
        const name = issue.path.findLast((part) => typeof part === "string");
        return [
          diagnostic(
            "error",
            "input",
            `${name ? `'${name}' is not valid: ` : ""}${issue.message}.`,
            this.locate(issue.path),
          ),
        ];
      }
      return issue.keys.map((key) =>
        diagnostic(
          "error",
          "input",
          `'${key}' is not a key that belongs here.${didYouMean(key, keysOf(schema))}`,
          this.locateKey(issue.path, key),
        )
      );
    }));
  }

  /** Where a value stands, or else the nearest thing around it. */
  locate(path: YamlPath): Location {
    const node = this.document.getIn(path, true);
    if (isNode(node) && node.range) return this.locateOffset(node.range[0]);
    return path.length > 0 ? this.locate(path.slice(0, -1)) : this.locateOffset(0);
  }

  /** A string that holds C++, placed so that its diagnostics point into this file. */
  code(path: YamlPath, text: string): InlineCode {
    const [node, at] = [this.document.getIn(path, true), this.locate(path)];
    if (!isScalar(node) || node.type === "PLAIN" || !node.range) return { text, at };
    if (!node.type?.startsWith("BLOCK")) return { text, at: { ...at, column: at.column + 1 } };
    const indent = /\n( *)\S/.exec(this.source.text.slice(node.range[0]))?.[1].length ?? 0;
    return { text, at: { file: at.file, line: at.line + 1, column: indent + 1 } };
  }

  private locateKey(path: YamlPath, key: string): Location {
    const map = path.length === 0 ? this.document.contents : this.document.getIn(path, true);
    const node = isMap(map) ? map.items.find((pair) => isScalar(pair.key) && pair.key.value === key)?.key : undefined;
    return isNode(node) && node.range ? this.locateOffset(node.range[0]) : this.locate(path);
  }

  private locateOffset(offset: number): Location {
    const { line, col } = this.lines.linePos(offset);
    return {
      file: this.source.name,
      line: Math.max(line, 1) + (this.source.start?.line ?? 1) - 1,
      column: Math.max(col, 1),
    };
  }
}
