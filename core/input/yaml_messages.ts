/**
 * Words the errors of the `yaml` and `zod` packages for a user who knows neither. A message names the key and the
 * cause, and for a common slip it says what to type. One mistake gives one message.
 */
import type { YAMLError } from "yaml";
import type { z } from "zod";
import { closestName, didYouMean } from "../cpp/mod.ts";

const QUOTE_A_COLON = "If a value holds ': ', put it in quotes. Otherwise, check how the lines are indented.";
const QUOTE_A_SIGN = "Put a value that starts with a sign, such as ! or `, in quotes.";

const ADVICE: Partial<Record<YAMLError["code"], string>> = {
  BLOCK_AS_IMPLICIT_KEY: QUOTE_A_COLON,
  MULTILINE_IMPLICIT_KEY: "Each key needs a colon and a space after it.",
  TAG_RESOLVE_FAILED: QUOTE_A_SIGN,
  BAD_SCALAR_START: QUOTE_A_SIGN,
  BAD_DQ_ESCAPE: "A backslash is safe in single quotes.",
  TAB_AS_INDENT: "Indent with spaces.",
};

/** `line` is the text of the line that the error is on. */
export function describeSyntaxError({ code, message }: YAMLError, line: string): string {
  if (line.includes("\u00A0")) return "This line has a no-break space, as copied from a web page. Type a plain space.";
  if (line.startsWith("```")) return "This line is Markdown's fence around a block of code, and not YAML. Remove it.";
  if (code === "MULTIPLE_DOCS") return "A line of '---' starts a second YAML document here, and a file holds only one.";
  const advice = /^Tags and anchors|anchor|^Alias/.test(message) ? QUOTE_A_SIGN : ADVICE[code];
  return `This is not valid YAML: ${message}. ${advice ?? ""}`.trimEnd();
}

/** The fields by which the kinds of zod schema hold other schemas. */
interface SchemaParts {
  readonly shape?: Readonly<Record<string, z.ZodType>>;
  readonly element?: z.ZodType;
  readonly valueType?: z.ZodType;
  readonly innerType?: z.ZodType;
  readonly in?: z.ZodType;
  readonly options?: readonly z.ZodType[];
}

/** The keys that `schema` accepts in the object at `path`. */
function keysAt(schema: z.ZodType | undefined, path: readonly PropertyKey[]): string[] {
  if (schema === undefined) return [];
  const { shape, element, valueType, innerType, in: input, options } = schema.def as SchemaParts;
  if (options) return options.flatMap((option) => keysAt(option, path));
  if (innerType ?? input) return keysAt(innerType ?? input, path);
  if (path.length === 0) return Object.keys(shape ?? {});
  return keysAt(shape?.[String(path[0])] ?? element ?? valueType, path.slice(1));
}

const KINDS: Readonly<Record<string, string>> = {
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
  array: "a list",
  tuple: "a list",
  object: "keys with values",
  record: "keys with values",
};

function describeCause(issue: z.core.$ZodIssue): string {
  const { input } = issue;
  if (input === null) return "it has no value.";
  if (issue.code === "invalid_key") return `${issue.issues[0].message}.`;
  if (issue.code === "invalid_value" && typeof input === "string") {
    if (issue.values.map(String).includes(input)) return "write it without quotes.";
    return `${issue.message}.${didYouMean(input, issue.values.map(String))}`;
  }
  if (issue.code !== "invalid_type" || !(issue.expected in KINDS)) return `${issue.message}.`;
  const wanted = `it must be ${KINDS[issue.expected]}`;
  if (issue.expected === "string") return `${wanted}. If it is meant as text, put it in quotes.`;
  return typeof input === "object" ? `${wanted}.` : `${wanted}, not ${JSON.stringify(input)}.`;
}

/** One way in which a document does not fit its schema. */
export interface Misfit {
  readonly message: string;
  readonly path: readonly PropertyKey[];
  /** Set if the fault is this key of the object at `path`, not a value. */
  readonly key?: string;
}

function describeIssue(issue: z.core.$ZodIssue, schema: z.ZodType): Misfit[] {
  const { path } = issue;
  if (issue.code === "unrecognized_keys") {
    const known = keysAt(schema, path);
    return issue.keys.map((key) => {
      const advice = /^\w+$/.test(key)
        ? didYouMean(key, known) || ` These do: ${known.join(", ")}.`
        : " A colon needs a space after it, and between { and } a value that holds a comma needs quotes.";
      return { message: `'${key}' is not a key that belongs here.${advice}`, path, key };
    });
  }
  if (issue.code === "invalid_union") {
    // Where only one alternative is of the kind that was written, its complaints are the ones that help.
    const near = issue.errors.filter((issues) =>
      !issues.some((inner) => inner.code === "invalid_type" && inner.path.length === 0)
    );
    if (near.length === 1) {
      return near[0].flatMap((inner) => describeIssue({ ...inner, path: [...path, ...inner.path] }, schema));
    }
  }
  const name = path.findLast((part) => typeof part === "string");
  if (issue.input === undefined) return [{ message: `'${name}' is missing.`, path }];
  return [{ message: `${name ? `'${name}'` : "This file"} is not valid: ${describeCause(issue)}`, path }];
}

/** A mistyped key is reported once: the complaint that the right key is missing is left out. */
export function describeIssues(issues: readonly z.core.$ZodIssue[], schema: z.ZodType): Misfit[] {
  const misfits = issues.flatMap((issue) => describeIssue(issue, schema));
  const meant = misfits.flatMap(({ path, key }) => {
    const name = key === undefined ? undefined : closestName(key, keysAt(schema, path));
    return name === undefined ? [] : [JSON.stringify([...path, name])];
  });
  return misfits.filter(({ message, path }) =>
    !(message.endsWith("is missing.") && meant.includes(JSON.stringify(path)))
  );
}
