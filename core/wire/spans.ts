/**
 * Spans, the labels that let the bit view say what each bit of a stream means and which line wrote it. They are for
 * display alone, and are never sent.
 */

/** What the code that is writing knows about the fields it is about to write. */
export interface SpanContext {
  /** The value being written, such as `Target.Location`. Encodings add the names of their parts. */
  readonly name: string;
  /** The groups around the field, outermost first: bunch, object, property. */
  readonly path: readonly string[];
  /** `header` bits are the engine's framing; `data` bits are the game's. */
  readonly role: "header" | "data";
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
  /** A caveat to show beside the bits, such as that their layout is only recalled. */
  readonly note?: string;
}

/** One innermost field. The spans of a stream cover each of its bits once. */
export interface Span extends Omit<SpanContext, "name"> {
  readonly start: number;
  readonly length: number;
  readonly label: string;
  /** What the bits mean, for display. */
  readonly value: string;
}

export const EMPTY_CONTEXT: SpanContext = { name: "", path: [], role: "data" };

/**
 * Makes a span. The fields are copied one by one, since a spread is slow and each span is made again for its block, its
 * bunch and its packet.
 */
export function makeSpan(
  start: number,
  length: number,
  label: string,
  value: string,
  path: Span["path"],
  { role, file, line, column, note }: Omit<SpanContext, "name" | "path">,
): Span {
  const span: { -readonly [Key in keyof Span]: Span[Key] } = { start, length, label, value, path, role };
  if (file !== undefined) span.file = file;
  if (line !== undefined) span.line = line;
  if (column !== undefined) span.column = column;
  if (note !== undefined) span.note = note;
  return span;
}

export function joinLabel(name: string, part: string): string {
  if (name === "" || part === "") return name + part;
  return part.startsWith("[") ? name + part : `${name}.${part}`;
}

/** The shortest decimal that reads back as the same 32-bit float. */
export function shortestFloat(value: number): number {
  for (let digits = 1; digits < 9; digits++) {
    const candidate = Number(value.toPrecision(digits));
    if (Math.fround(candidate) === value) return value === 0 ? value : candidate;
  }
  return Number(value.toPrecision(9));
}
