import type { Diagnostic, SourceFile } from "../../core/cpp/mod.ts";
import { runSerializer, type SerializerRequest, type SerializerResult } from "../../core/serializer/mod.ts";
import { findSerializers } from "../../core/serializer/struct_finder.ts";
import { fittedMembers } from "../values/form_values.ts";
import { capturedReception, flippedReception, type Reception, sentReception } from "./reception.ts";
import type { Workspace } from "./workspace.ts";

export interface PlaygroundRequest extends Workspace {
  readonly captured?: SerializerRequest["decode"];
  /** The positions of the bits to invert on their way to the receiver. */
  readonly flips: readonly number[];
}

export interface PlaygroundResult {
  /** Absent while the files cannot be indexed. */
  readonly structs?: readonly string[];
  /** The struct that was run. */
  readonly name?: string;
  readonly struct?: SerializerResult["struct"];
  readonly diagnostics: readonly Diagnostic[];
  /** Absent if there are no bits to show. */
  readonly reception?: Reception;
  /** Why the captured bytes gave no reception. */
  readonly decodeProblems: readonly Diagnostic[];
}

/**
 * The structs that the files define. It searches the text, so a struct is found even if a mistake keeps it from being
 * parsed.
 */
function namesDefinedIn(files: readonly SourceFile[]): string[] {
  const definition = /\b(?:struct|class)\s+(?:\w+_API\s+)?(F\w+)\s*(?:final\s*)?[:{]/g;
  return files.flatMap(({ text }) => [...text.matchAll(definition)].map(([, name]) => name));
}

/** A struct that is broken stays chosen, so that its error is shown in place of another struct's bits. */
function chooseStruct({ files, struct }: Workspace, found: readonly string[] | undefined): string | undefined {
  const defined = namesDefinedIn(files);
  const isStillThere = (name: string): boolean =>
    found ? found.includes(name) || defined.includes(name) : files.some(({ text }) => text.includes(name));
  if (struct !== undefined && isStillThere(struct)) return struct;
  return found?.[0] ?? (files.some(({ text }) => text.includes("NetSerialize")) ? defined[0] : undefined);
}

/**
 * Runs the struct. If a stored value names a member that is gone, it runs again without it, since the form cannot clear
 * it.
 */
function runWithFittingValues(given: SerializerRequest): { request: SerializerRequest; result: SerializerResult } {
  const result = runSerializer(given);
  const { struct, diagnostics } = result;
  if (!struct || !diagnostics.some(({ code }) => code === "input")) return { request: given, result };
  const { shape } = struct;
  const request = { ...given, value: fittedMembers(shape, given.value), into: fittedMembers(shape, given.into) };
  return { request, result: runSerializer(request) };
}

/** A struct that lacks a serializer cannot be run here, but is not wrong C++. */
function withoutBlame(entry: Diagnostic): Diagnostic {
  return / needs a function of this form: bool NetSerialize/.test(entry.message)
    ? { ...entry, code: "no-serializer" }
    : entry;
}

export function runPlayground({ captured, flips, ...workspace }: PlaygroundRequest): PlaygroundResult {
  const { files, values } = workspace;
  const structs = findSerializers(files)?.map(({ name }) => name);
  const name = chooseStruct(workspace, structs);
  if (name === undefined) {
    // Files that cannot be indexed give their error before any struct is looked for.
    const diagnostics = structs ? [] : runSerializer({ files, struct: "" }).diagnostics;
    return { structs, diagnostics, decodeProblems: [] };
  }
  const { request, result } = runWithFittingValues({ files, struct: name, ...values[name] });
  const { struct, trip, plain } = result;
  const diagnostics = result.diagnostics.map(withoutBlame);
  const { reception: intact, problems: decodeProblems } = captured && struct
    ? capturedReception({ ...request, decode: captured })
    : { reception: trip && sentReception(trip, plain), problems: [] };
  const inRange = flips.filter((bit) => bit < (intact?.stream.bitCount ?? 0));
  const isExact = captured === undefined || captured.bitCount !== undefined;
  const reception = intact && inRange.length > 0 ? flippedReception(request, intact, inRange, isExact) : intact;
  return { structs, name, struct, diagnostics, reception, decodeProblems };
}
