import { CppError, LIMITS, parseFiles, type SourceFile } from "../../core/cpp/mod.ts";
import { KEYWORDS } from "../../core/cpp/syntax/cursor.ts";
import { Preprocessor } from "../../core/cpp/syntax/preprocessor.ts";
import type { Declaration, FunctionDeclaration } from "../../core/cpp/syntax/tree.ts";
import { enginePrelude } from "../../core/unreal/modules/mod.ts";
import { type Entry, outlineOf, outlineOfMacros, parametersOf } from "./outline.ts";
import { Scope } from "./scope.ts";

export interface AdviceRequest {
  /** The offset in `file` at which a name starts, or would. */
  readonly nameAt: number;
  readonly file: string;
  readonly files: readonly SourceFile[];
  /** Asks about this name alone. */
  readonly name?: string;
}

export interface Advice extends Pick<Entry, "name" | "kind" | "at"> {
  /** One for each overload. */
  readonly signatures: readonly string[];
  /** The comment above the reader's own declaration. */
  readonly comment?: string;
}

/** The header tool reads these, so they are in no header. Only those that bear on replication are offered. */
export const SPECIFIERS: Readonly<Record<string, readonly string[]>> = {
  UPROPERTY: ["Replicated", "ReplicatedUsing", "NotReplicated"],
  UFUNCTION: ["Server", "Client", "NetMulticast", "Reliable", "Unreliable", "WithValidation"],
};
const WORDS = [...KEYWORDS, "override", "Super", "ThisClass", "UCLASS", "USTRUCT", "UENUM", ...Object.keys(SPECIFIERS)];
const MOST_OVERLOADS = 4;
/** How far back a chain of members, and a function's locals, are looked for. */
const CHAIN_LENGTH = 400;
const BODY_LENGTH = 20_000;
const LOCAL =
  /\b((?:const )?(\w[\w:]{0,80})(?:<[^;(){}=]{1,120}>)?[*&]{0,2})\s+([*&]{0,2})(\w+)\s*([=;({:,[])(?=([^;{]{0,200}))/g;

let engine: readonly Entry[] | undefined;

/** From the prelude that the reader's code is compiled against, so that nothing is offered which RepLab lacks. */
export function engineOutline(): readonly Entry[] {
  const { declarations, macros } = enginePrelude();
  return engine ??= [...outlineOf(declarations), ...outlineOfMacros(macros)];
}

function keywords(names: readonly string[]): Entry[] {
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

/** The line that is being typed is most often incomplete, so only its braces are kept. */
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

/** An `auto` has the type `=EXPRESSION`, which `Scope` follows. */
function localsOf(body: string): Entry[] {
  const code = body.slice(-BODY_LENGTH).replace(/\/\/.*|"[^"\n]*"/g, "");
  return [...code.matchAll(LOCAL)].reverse().flatMap(([, written, first, stars, name, next, rest]): Entry[] => {
    if (/^(return|else|new|delete|case|goto|do|const)$/.test(first)) return [];
    const balanced = rest.split("(").length < rest.split(")").length ? rest.slice(0, rest.lastIndexOf(")")) : rest;
    const type = first === "auto" ? `=${balanced.trim()}${next === ":" ? "[0]" : ""}` : written + stars;
    return [{ name, kind: "variable", type, signature: `${written}${stars} ${name}` }];
  });
}

function entriesAt({ files, file, nameAt, name }: AdviceRequest): readonly Entry[] {
  const before = (files.find((source) => source.name === file)?.text ?? "").slice(0, nameAt);
  const lines = before.split("\n");
  const chain = before.slice(-CHAIN_LENGTH);
  const [, macro] = /\b(UPROPERTY|UFUNCTION)\s*\((?:[^()]*,)?\s*$/.exec(chain) ?? [];
  if (macro) return keywords(SPECIFIERS[macro]);

  const sources = files.filter((source) => !/\.ya?ml$/i.test(source.name));
  const others = sources.filter((source) => source.name !== file);
  const mended = sources.map((source) =>
    source.name === file ? { name: file, text: withoutLine(source.text, lines.length) } : source
  );
  const declarations = (name === undefined ? undefined : parse(sources)) ?? parse(mended) ?? parse(others) ?? [];
  const { owner, function: around } = surroundingsOf(declarations, file, lines.length);
  const body = around && `${lines.slice(around.at.line).join("\n")}${name ? `${name};` : ""}`;
  const locals = around ? [...parametersOf(around), ...localsOf(body ?? "")] : [];
  const globals = [...outlineOf(declarations), ...engineOutline(), ...keywords(WORDS)];
  return new Scope(globals, locals, owner).visibleAfter(chain);
}

function commentAbove({ at }: Entry, files: ReadonlyMap<string, readonly string[]>): string | undefined {
  const lines = (at && files.get(at.file)) ?? [];
  let index = (at?.line ?? 0) - 2;
  if (/^\s*U[A-Z]+\(.*\)\s*$/.test(lines[index] ?? "")) index--;
  const comment: string[] = [];
  for (; /^\s*(\/\/|\/?\*)/.test(lines[index] ?? "") && comment.length < 6; index--) {
    comment.unshift(lines[index].trim().replace(/^(\/\/+|\/\*+|\*(?!\/))|\*\/$/g, "").trim());
  }
  return comment.join(" ").trim() || undefined;
}

/** The names that may stand at a place, the nearest first. */
export function advise(request: AdviceRequest): Advice[] {
  const lines = new Map(request.files.map(({ name, text }) => [name, text.split("\n")]));
  const offered = entriesAt(request).filter(({ name }) =>
    request.name === undefined ? /^[A-Za-z]\w*$/.test(name) : name === request.name
  );
  return [...Map.groupBy(offered, ({ name }) => name).values()].map(([first, ...rest]) => {
    const overloads = first.kind === "function" ? [first, ...rest] : [first];
    // The prelude's own helpers mean nothing to a reader.
    const signatures = overloads.map(({ signature }) =>
      signature.replace(/\b__F(Shrinking)/g, "EAllow$1").replace(/\b__/g, "")
    );
    const { name, kind, at } = first;
    return {
      name,
      kind,
      at,
      signatures: [...new Set(signatures)].slice(0, MOST_OVERLOADS),
      comment: commentAbove(first, lines),
    };
  });
}
