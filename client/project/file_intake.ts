import { LIMITS } from "../../core/cpp/limits.ts";
import { decodeText, type SourceFile } from "../../core/cpp/source_text.ts";
import { PLAYGROUND_STRINGS } from "../strings/playground_strings.ts";
import { PROJECT_FILE } from "./project_folders.ts";

/** UTF-16 takes two bytes for each character that the limit counts, and two for its byte order mark. */
const MAX_BYTES = LIMITS.sourceLength * 2 + 2;
/**
 * A file with a larger share of undecodable characters is taken for binary. Comments in a legacy code page stay below
 * it.
 */
const MAX_UNDECODED_SHARE = 0.3;

export interface Intake {
  readonly files: readonly SourceFile[];
  /** A sentence for each file that was left out. */
  readonly refusals: readonly string[];
}

export function isBinary(text: string): boolean {
  const undecoded = text.length - text.replaceAll("\uFFFD", "").length;
  return text.includes("\0") || undecoded > text.length * MAX_UNDECODED_SHARE;
}

async function readSource(file: File): Promise<SourceFile | string> {
  const { name, size } = file;
  if (PROJECT_FILE.test(name)) return PLAYGROUND_STRINGS.files.projectFile({ name });
  if (size > MAX_BYTES) return PLAYGROUND_STRINGS.files.tooLarge({ name });
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (bytes === undefined) return PLAYGROUND_STRINGS.files.unreadable({ name });
  const text = decodeText(new Uint8Array(bytes));
  if (isBinary(text)) return PLAYGROUND_STRINGS.files.binary({ name });
  return text.length > LIMITS.sourceLength ? PLAYGROUND_STRINGS.files.tooLarge({ name }) : { name, text };
}

/** Reads files that were dropped or picked. One bad file does not keep the others out. */
export async function readSources(given: readonly File[]): Promise<Intake> {
  const firsts = new Map(given.toReversed().map((file) => [file.name, file]));
  const read = await Promise.all(
    given.map((file) =>
      firsts.get(file.name) === file ? readSource(file) : PLAYGROUND_STRINGS.files.repeated({ name: file.name })
    ),
  );
  return {
    files: read.filter((entry) => typeof entry !== "string"),
    refusals: read.filter((entry) => typeof entry === "string"),
  };
}

/** Why a file cannot have this name, if it cannot. */
export function nameProblem(name: string, otherFiles: readonly SourceFile[]): string | undefined {
  // The core names its own sources in angle brackets.
  if (name === "" || /[<>]/.test(name)) return PLAYGROUND_STRINGS.files.badName;
  if (name.split("/").some((part) => /^\.{0,2}$/.test(part))) return PLAYGROUND_STRINGS.files.badPath;
  return otherFiles.some((file) => file.name === name) ? PLAYGROUND_STRINGS.files.nameTaken({ name }) : undefined;
}
