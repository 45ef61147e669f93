import { CppError, LIMITS, parseFiles, type SourceFile } from "../../core/cpp/mod.ts";
import { Preprocessor } from "../../core/cpp/preprocess/preprocessor.ts";
import { KEYWORDS } from "../../core/cpp/syntax/cursor.ts";
import type { Declaration, FunctionDeclaration } from "../../core/cpp/syntax/tree.ts";
import { enginePrelude } from "../../core/unreal/modules/mod.ts";
import { type OutlineEntry, outlineOf, outlineOfMacros, parametersOf } from "./outline.ts";
import { CompletionScope } from "./scope.ts";

export interface CompletionRequest {
  /** The offset in `file` at which a name starts, or would. */
  readonly nameAt: number;
  readonly file: string;
  readonly files: readonly SourceFile[];
  /** If set, only this name is looked up, as for a tooltip. */
  readonly name?: string;
}

export interface Completion extends Pick<OutlineEntry, "name" | "kind" | "at"> {
  /** One for each overload. */
  readonly signatures: readonly string[];
  /** The comment above the user's own declaration. */
  readonly comment?: string;
}

/**
 * Specifiers are read by Unreal's header tool, so no header declares them. Only those that bear on replication are
 * offered.
 */
export const SPECIFIERS: Readonly<Record<string, readonly string[]>> = {
  UPROPERTY: ["Replicated", "ReplicatedUsing", "NotReplicated"],
  UFUNCTION: ["Server", "Client", "NetMulticast", "Reliable", "Unreliable", "WithValidation"],
};
const WORDS = [...KEYWORDS, "override", "Super", "ThisClass", "UCLASS", "USTRUCT", "UENUM", ...Object.keys(SPECIFIERS)];
const MAX_OVERLOADS = 4;
/** How far back a chain of members, and a function's locals, are looked for. */
const CHAIN_LENGTH = 400;
const BODY_LENGTH = 20_000;
const LOCAL =
  /\b((?:const )?(\w[\w:]{0,80})(?:<[^;(){}=]{1,120}>)?[*&]{0,2})\s+([*&]{0,2})(\w+)\s*([=;({:,[])(?=([^;{]{0,200}))/g;

let engine: readonly OutlineEntry[] | undefined;

/**
 * The engine's names. They come from the prelude that the user's code is compiled against, so nothing is offered that
 * RepLab lacks.
 */
export function engineOutline(): readonly OutlineEntry[] {
  const { declarations, macros } = enginePrelude();
  return engine ??= [...outlineOf(declarations), ...outlineOfMacros(macros)];
}

function keywords(names: readonly string[]): OutlineEntry[] {
  return names.map((name) => ({ name, kind: "keyword", signature: name }));
}

function parse(files: readonly SourceFile[]): Declaration[] | undefined {
  if (files.reduce((length, { text }) => length + text.length, 0) > LIMITS.sourceLength) return undefined;
  try {
    return parseFiles(new Preprocessor(files, enginePrelude().macros, () => {}).run());
  } catch (error) {
    if (error instanceof CppError) return undefined;
    throw error;
  }
}

const folderOutlines = new WeakMap<SourceFile, readonly OutlineEntry[]>();

/**
 * A project is too large to parse at every key, so each of its headers is parsed on its own and once. A macro from
 * another header is then unknown, which at worst hides the declaration that uses it.
 */
function outlineOfFolders(files: readonly SourceFile[]): OutlineEntry[] {
  return files.filter(({ name, isFromFolder }) => isFromFolder && !/\.(cpp|cc|cxx)$/i.test(name)).flatMap((file) => {
    if (!folderOutlines.has(file)) folderOutlines.set(file, outlineOf(parse([file]) ?? []));
    return folderOutlines.get(file)!;
  });
}

function isLooseCode({ name, isFromFolder }: SourceFile): boolean {
  return !isFromFolder && !/\.ya?ml$/i.test(name);
}

/** The names at global scope. `declarations` are those of the files that are not from a folder, if they are at hand. */
export function globalsOf(
  files: readonly SourceFile[],
  declarations: readonly Declaration[] = parse(files.filter(isLooseCode)) ?? [],
): OutlineEntry[] {
  return [...outlineOf(declarations), ...outlineOfFolders(files), ...engineOutline(), ...keywords(WORDS)];
}

/** Blanks a line but for its braces. The line that is being typed is usually incomplete, and would not parse. */
function withoutLine(text: string, line: number): string {
  return text.split("\n").map((code, index) => index + 1 === line ? code.replace(/[^{}]/g, "") : code).join("\n");
}

interface Surroundings {
  readonly owner?: string;
  readonly function?: FunctionDeclaration;
}

function surroundingsOf(declarations: readonly Declaration[], file: string, line: number): Surroundings {
  const nearest = declarations.findLast(({ at }) => at.file === file && at.line <= line);
  if (nearest?.kind === "namespace") return surroundingsOf(nearest.members, file, line);
  if (nearest?.kind === "record") {
    return { owner: nearest.name.last.text, ...surroundingsOf(nearest.members ?? [], file, line) };
  }
  if (nearest?.kind !== "function" || !nearest.body) return {};
  const { tokens, end } = nearest.body;
  if (line > (tokens[end]?.line ?? Infinity)) return {};
  const owner = nearest.name.qualifiers.at(-1)?.text;
  return { ...owner && { owner }, function: nearest };
}

/** An `auto` has the type `=EXPRESSION`, which `CompletionScope` follows. */
export function localsOf(body: string): OutlineEntry[] {
  const code = body.slice(-BODY_LENGTH).replace(/\/\/.*|"[^"\n]*"/g, "");
  return [...code.matchAll(LOCAL)].reverse().flatMap(([, written, first, stars, name, next, rest]): OutlineEntry[] => {
    if (/^(return|else|new|delete|case|goto|do|const)$/.test(first)) return [];
    const balanced = rest.split("(").length < rest.split(")").length ? rest.slice(0, rest.lastIndexOf(")")) : rest;
    const type = first === "auto" ? `=${balanced.trim()}${next === ":" ? "[0]" : ""}` : written + stars;
    return [{ name, kind: "variable", type, signature: `${written}${stars} ${name}` }];
  });
}

function entriesAt({ files, file, nameAt, name }: CompletionRequest): readonly OutlineEntry[] {
  const before = (files.find((source) => source.name === file)?.text ?? "").slice(0, nameAt);
  const lines = before.split("\n");
  const chain = before.slice(-CHAIN_LENGTH);
  const [, macro] = /\b(UPROPERTY|UFUNCTION)\s*\((?:[^()]*,)?\s*$/.exec(chain) ?? [];
  if (macro) return keywords(SPECIFIERS[macro]);

  const sources = files.filter((source) => source.name === file || isLooseCode(source));
  const others = sources.filter((source) => source.name !== file);
  const mended = sources.map((source) =>
    source.name === file ? { ...source, text: withoutLine(source.text, lines.length) } : source
  );
  const declarations = (name === undefined ? undefined : parse(sources)) ?? parse(mended) ?? parse(others) ?? [];
  const { owner, function: around } = surroundingsOf(declarations, file, lines.length);
  const body = around && `${lines.slice(around.at.line).join("\n")}${name ? `${name};` : ""}`;
  const locals = around ? [...parametersOf(around), ...localsOf(body ?? "")] : [];
  const globals = globalsOf(files.filter((source) => source.name !== file), declarations);
  return new CompletionScope(globals, locals, owner).visibleAfter(chain);
}

const fileLines = new WeakMap<SourceFile, readonly string[]>();

function commentAbove({ at }: OutlineEntry, file: SourceFile | undefined): string | undefined {
  if (file === undefined) return undefined;
  if (!fileLines.has(file)) fileLines.set(file, file.text.split("\n"));
  const lines = fileLines.get(file)!;
  let index = (at?.line ?? 0) - 2;
  if (/^\s*U[A-Z]+\(.*\)\s*$/.test(lines[index] ?? "")) index--;
  const comment: string[] = [];
  for (; /^\s*(\/\/|\/?\*)/.test(lines[index] ?? "") && comment.length < 6; index--) {
    comment.unshift(lines[index].trim().replace(/^(\/\/+|\/\*+|\*(?!\/))|\*\/$/g, "").trim());
  }
  return comment.join(" ").trim() || undefined;
}

/** One completion for each name among `entries`. */
export function completionsOf(entries: readonly OutlineEntry[], request: CompletionRequest): Completion[] {
  const files = new Map(request.files.map((file) => [file.name, file]));
  const offered = entries.filter(({ name }) =>
    request.name === undefined ? /^[A-Za-z][\w.-]*$/.test(name) : name === request.name
  );
  return [...Map.groupBy(offered, ({ name }) => name).values()].map(([first, ...rest]) => {
    const overloads = first.kind === "function" ? [first, ...rest] : [first];
    // Names that start with `__` are the prelude's own, and mean nothing to the user.
    const signatures = overloads.map(({ signature }) =>
      signature.replace(/\b__F(Shrinking)/g, "EAllow$1").replace(/\b__/g, "")
    );
    const { name, kind, at } = first;
    return {
      name,
      kind,
      at,
      signatures: [...new Set(signatures)].slice(0, MAX_OVERLOADS),
      comment: commentAbove(first, at && files.get(at.file)),
    };
  });
}

/** The names that can be typed at a position, the innermost scope's first. */
export function completionsAt(request: CompletionRequest): Completion[] {
  return completionsOf(entriesAt(request), request);
}
