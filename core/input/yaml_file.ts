/**
 * Reads a YAML file against a zod schema, and maps each value back to its line and column. Whatever the file holds, a
 * mistake or an input over a limit comes out as an `InputError` with a place.
 */
import { type Document, isAlias, isCollection, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import type { z } from "zod";
import { diagnostic, type Location, type SourceFile } from "../cpp/mod.ts";
import type { InlineCode } from "../unreal/mod.ts";
import { InputError, inputError } from "./input_error.ts";
import { describeIssues, describeSyntaxError } from "./yaml_messages.ts";

export type YamlPath = readonly PropertyKey[];

const MAX_CHARACTERS = 2 * 1024 * 1024;
const MAX_VALUES = 200_000;
const MAX_NESTING = 256;

/**
 * Names the limit that `data` is over, if any. An alias shares its value, so data that is small in memory can be huge,
 * or endless, to whatever walks it.
 */
function limitPassedBy(data: unknown): string | undefined {
  const waiting: [unknown, number][] = [[data, 0]];
  for (let count = 1; waiting.length > 0;) {
    const [value, depth] = waiting.pop()!;
    if (typeof value !== "object" || value === null) continue;
    if (depth >= MAX_NESTING) return `${MAX_NESTING} levels of nesting`;
    const parts = Object.values(value);
    count += parts.length;
    if (count > MAX_VALUES) return "200,000 values, once its aliases are written out";
    for (const part of parts) waiting.push([part, depth + 1]);
  }
  return undefined;
}

/** A YAML document that remembers where each value stands. */
export class YamlFile {
  private readonly lines = new LineCounter();
  private readonly document: Document;

  constructor(private readonly source: SourceFile) {
    if (source.text.length > MAX_CHARACTERS) throw this.overLimit("2 MB");
    this.document = parseDocument(source.text, { lineCounter: this.lines, prettyErrors: false, merge: true });
    // YAML only warns of an unknown tag, and would read `expect: !Door->bOpen` as empty.
    const [error] = [...this.document.errors, ...this.document.warnings.filter(({ code }) => code.startsWith("TAG"))];
    if (error?.code === "RESOURCE_EXHAUSTION") throw this.overLimit(`${MAX_NESTING} levels of nesting`);
    if (!error) {
      this.rejectLoneTags();
      return;
    }
    // A no-break space makes a key into plain text, which YAML may only trip over some lines later.
    const noBreakSpace = source.text.slice(0, error.pos[0]).search(/^[ -]*(\w+:)?\u00A0/m);
    const offset = noBreakSpace < 0 ? error.pos[0] : noBreakSpace;
    const line = source.text.split("\n")[this.lines.linePos(offset).line - 1] ?? "";
    throw inputError(describeSyntaxError(error, line), this.locateOffset(offset));
  }

  /** Throws an `InputError` that lists every way in which the document does not fit. */
  parse<Schema extends z.ZodType>(schema: Schema): z.output<Schema> {
    const result = schema.safeParse(this.data(), { reportInput: true });
    if (result.success) return result.data;
    throw new InputError(
      describeIssues(result.error.issues, schema).map(({ message, path, key }) =>
        diagnostic("error", "input", message, key === undefined ? this.locate(path) : this.locateKey(path, key))
      ),
    );
  }

  /** The document as it was written, before any schema has seen it. */
  data(): unknown {
    if (this.document.contents === null) throw inputError("This file is empty.", this.locate([]));
    let data: unknown;
    try {
      data = this.document.toJS({ maxAliasCount: 1000 });
    } catch (error) {
      const message = error instanceof Error ? error.message : `${error}`;
      if (/alias count|call stack/.test(message)) throw this.overLimit("1,000 aliases, once they are written out");
      throw inputError(`${message}.`, this.locateLostAlias());
    }
    const limit = limitPassedBy(data);
    if (limit !== undefined) throw this.overLimit(limit);
    return data;
  }

  /** Where a value stands, or else the nearest thing around it. */
  locate(path: YamlPath): Location {
    const node = this.document.getIn(path, true);
    if (isNode(node) && node.range) return this.locateOffset(node.range[0]);
    return path.length > 0 ? this.locate(path.slice(0, -1)) : this.locateOffset(0);
  }

  /** A string that holds C++, placed so that its diagnostics point into this file. */
  code(path: YamlPath, text: string): InlineCode {
    // An alias leads to its anchor, where the C++ is written.
    const node = path.reduce<unknown>((outer, key) => {
      const inner = isCollection(outer) ? outer.get(key, true) : undefined;
      return isAlias(inner) ? inner.resolve(this.document) : inner;
    }, this.document.contents);
    const at = isNode(node) && node.range ? this.locateOffset(node.range[0]) : this.locate(path);
    if (!isScalar(node) || node.type === "PLAIN" || !node.range) return { text, at };
    if (!node.type?.startsWith("BLOCK")) return { text, at: { ...at, column: at.column + 1 } };
    const indent = /\n( *)\S/.exec(this.source.text.slice(node.range[0]))?.[1].length ?? 0;
    return { text, at: { file: at.file, line: at.line + 1, column: indent + 1 } };
  }

  /** Where `key` itself stands in the map at `path`, or else where that map does. */
  locateKey(path: YamlPath, key: string): Location {
    const map = path.length === 0 ? this.document.contents : this.document.getIn(path, true);
    const node = isMap(map) ? map.items.find((pair) => isScalar(pair.key) && pair.key.value === key)?.key : undefined;
    return isNode(node) && node.range ? this.locateOffset(node.range[0]) : this.locate(path);
  }

  /** YAML drops a lone `!` without a warning, which would turn `expect: ! bOpen` into its opposite. */
  private rejectLoneTags(): void {
    if (!/!\s/.test(this.source.text)) return;
    visit(this.document, {
      Value: (_, { tag, range }) => {
        if (tag !== "!" || !range) return;
        const at = this.locateOffset(this.source.text.lastIndexOf("!", range[0] - 1));
        throw inputError("YAML reads this '!' as a tag, and drops it. Put the whole value in quotes.", at);
      },
    });
  }

  /** Where the first alias with no anchor stands, or else the top of the file. */
  private locateLostAlias(): Location {
    let offset = 0;
    visit(this.document, {
      Alias: (_, alias) => {
        if (alias.resolve(this.document)) return undefined;
        offset = alias.range?.[0] ?? 0;
        return visit.BREAK;
      },
    });
    return this.locateOffset(offset);
  }

  private overLimit(limit: string): InputError {
    const message = `This YAML is over the limit of ${limit}.`;
    return new InputError([diagnostic("error", "limit", message, this.locateOffset(0))]);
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
