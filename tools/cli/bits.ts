import { inputError } from "../../core/input/mod.ts";
import { type SerializerRequest, type SerializerResult, streamSerializer } from "../../core/serializer/mod.ts";
import { findSerializers } from "../../core/serializer/struct_finder.ts";
import type { JsonObject } from "../../core/unreal/mod.ts";
import { formatSerializerResult } from "./bits_report.ts";
import { type Arguments, COMMAND_LINE, countOption, runCommand } from "./command.ts";
import { SourceReader } from "./sources.ts";
import { progress } from "./terminal.ts";

const USAGE = `Usage: deno task bits FILE... --struct NAME [options]

Saves a struct with its NetSerialize, loads those bits into another, and shows every field.
A FILE may also be a folder, or a glob in quotes.

  --value JSON   members to set over the sender's defaults, such as '{"Ammo": 30}'
  --into JSON    members to set on the receiver before it loads
  --decode HEX   load these bytes, in place of saving a value
  --fuzz N       also try N seeded values, in fresh and in used structs
  --seed N       the seed for --fuzz (default 1)
  --json         print one JSON document

Exit status: 0 it holds, 1 it found an error, 2 it could not run, 3 RepLab itself failed.`;

const MAX_FUZZ_RUNS = 1_000_000;

/** A reviver for `JSON.parse` that keeps an integer as a string if a double would lose some of its digits. */
function keepDigits(_: string, value: unknown, context?: { source?: string }): unknown {
  return typeof value === "number" && !Number.isSafeInteger(value) && /^-?\d+$/.test(context?.source ?? "")
    ? context?.source
    : value;
}

function membersOption(given: Arguments, name: string): JsonObject | undefined {
  const text = given.option(name);
  if (text === undefined) return undefined;
  let json: unknown;
  try {
    json = JSON.parse(text, keepDigits);
  } catch (error) {
    throw inputError(`--${name} is not valid JSON: ${error instanceof Error ? error.message : error}.`, COMMAND_LINE);
  }
  if (typeof json === "object" && json !== null && !Array.isArray(json)) return json as JsonObject;
  throw inputError(`--${name} must be a JSON object, such as '{"Ammo": 30}'.`, COMMAND_LINE);
}

function runWithProgress(request: SerializerRequest): SerializerResult {
  const run = streamSerializer(request);
  for (let step = run.next();; step = run.next()) {
    if (step.done) return step.value;
    const peek = step.value;
    progress.show(() => {
      const [tried, wanted] = [peek()?.fuzz?.runs ?? 0, request.fuzz!.runs];
      return tried < wanted ? `Tried ${tried} of ${wanted} values...` : "Comparing each member, sent and received...";
    });
  }
}

runCommand(USAGE, ["struct", "value", "into", "decode", "fuzz", "seed"], (given) => {
  if (given.positionals.length === 0) throw inputError("Name the C++ files to read. See --help.", COMMAND_LINE);
  const reader = new SourceReader();
  const files = given.positionals.flatMap((entry) => reader.read(entry, COMMAND_LINE));
  const struct = given.option("struct");
  const hex = given.option("decode");
  if (struct === undefined) {
    const names = [...new Set(findSerializers(files)?.map(({ name }) => name))].join(", ");
    throw inputError(
      `Say which struct, with --struct NAME.${names ? ` These files have: ${names}.` : ""}`,
      COMMAND_LINE,
    );
  }
  const value = membersOption(given, "value");
  const into = membersOption(given, "into");
  if (value && hex !== undefined) {
    throw inputError("--decode takes the place of --value, so give only one.", COMMAND_LINE);
  }
  const runs = countOption(given, "fuzz", 1, MAX_FUZZ_RUNS);
  const seed = countOption(given, "seed", 0, 2 ** 31 - 1);
  const result = runWithProgress({
    files,
    struct,
    value,
    into,
    decode: hex === undefined ? undefined : { hex },
    fuzz: runs ? { runs, seed } : undefined,
  });
  const { trip, plain, fuzz, diagnostics } = result;
  const decoding = result.decoding ?? result.partialDecoding;
  const json = { ...trip, ...decoding && { ...decoding, bitCount: decoding.bitsRead }, plain, fuzz };
  return { json, diagnostics, text: formatSerializerResult(struct, result) };
});
