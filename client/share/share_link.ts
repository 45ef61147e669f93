import "./without_eval.ts";
import { deflateSync, Inflate } from "fflate";
import * as z from "zod";
import { PANES } from "../../core/course/format/lesson.ts";
import { WORKSPACE_MODES } from "../../core/course/format/work_history.ts";
import { type Diagnostic, diagnostic } from "../../core/cpp/diagnostics.ts";
import { LIMITS } from "../../core/cpp/limits.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";
import { experimentSchema } from "../../core/scenario/experiment_schema.ts";
import { members } from "../../core/serializer/cases/check_schema.ts";
import type { JsonObject } from "../../core/unreal/values/value_shapes.ts";
import { SHARE_PREFIX } from "./fragment.ts";

const VERSION = "1";
const MAX_BYTES = LIMITS.sourceLength;
/** Deflate grows data about a thousand times at most, so one piece overshoots the limit by half a megabyte. */
const PIECE_BYTES = 512;

const sharedSchema = z.object({
  files: z.array(z.object({ name: z.string().min(1), text: z.string(), isFromFolder: z.boolean().optional() })).min(1)
    .max(20_000)
    .refine((files) => new Set(files.map(({ name }) => name)).size === files.length, "Two files have one name"),
  struct: z.string().optional(),
  /** What the playground shows. Without it, the files decide. */
  mode: z.enum(WORKSPACE_MODES).optional().catch(undefined),
  value: members.optional(),
  into: members.optional(),
  experiment: experimentSchema.optional(),
  cursorMs: z.number().optional(),
  /** The id of the check whose run is on show. */
  check: z.string().optional(),
  /** The name of the file on show. */
  file: z.string().optional(),
  /** A view that this release lacks is left out, and the link still opens. */
  view: z.enum(PANES).optional().catch(undefined),
  packet: z.object({
    choice: z.object({ from: z.string(), to: z.string(), sentMs: z.number(), ordinal: z.number() }),
    cursorMs: z.number().optional(),
  }).optional(),
  /** Bytes that are decoded in place of the sent value. */
  captured: z.object({ hex: z.string(), bitCount: z.int().min(0).optional() }).optional(),
  /** The positions of the flipped bits. */
  flips: z.array(z.int().min(0)).max(10_000).optional(),
});

/** What a link to a lesson or to the playground carries. */
export type Shared = Omit<z.output<typeof sharedSchema>, "files" | "value" | "into"> & {
  readonly files: readonly SourceFile[];
  readonly value?: JsonObject;
  readonly into?: JsonObject;
};

export type OpenedLink = { readonly shared: Shared } | { readonly diagnostic: Diagnostic };

function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64Url(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (letter) => letter.charCodeAt(0));
}

/** Gives nothing once the text passes the limit. Throws if the data is damaged. */
function inflateText(packed: Uint8Array): string | undefined {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let text = "";
  let byteLength = 0;
  const stream = new Inflate((bytes, isLast) => {
    byteLength += bytes.length;
    text += decoder.decode(bytes, { stream: !isLast });
  });
  for (let start = 0; start < packed.length; start += PIECE_BYTES) {
    stream.push(packed.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= packed.length);
    if (byteLength > MAX_BYTES) return undefined;
  }
  return text;
}

/** Walks level by level, since a deep value would overflow the stack of a recursive walk. */
function nestsTooDeeply(data: unknown): boolean {
  let level = [data];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > LIMITS.nesting) return true;
    level = level.flatMap((value) => typeof value === "object" && value !== null ? Object.values(value) : []);
  }
  return false;
}

function refused(code: "limit" | "input", message: string): OpenedLink {
  return { diagnostic: diagnostic("error", code, message, { file: "<link>", line: 1, column: 1 }) };
}

/** The fragment, `#` included. Gives nothing for more than a link may hold. */
export function encodeShare(shared: Shared): string | undefined {
  const bytes = new TextEncoder().encode(JSON.stringify(shared));
  return bytes.length > MAX_BYTES ? undefined : `${SHARE_PREFIX}${VERSION}.${toBase64Url(deflateSync(bytes))}`;
}

/** Never throws, whatever the fragment holds. */
export function decodeShare(fragment: string): OpenedLink {
  const damaged = "The link is damaged. It may have been cut short when it was copied.";
  const [, version, payload] = /^(\d{1,6})\.([\w-]+)$/.exec(fragment.slice(SHARE_PREFIX.length)) ?? [];
  if (!fragment.startsWith(SHARE_PREFIX) || version === undefined) return refused("input", damaged);
  if (version !== VERSION) {
    return refused("input", `The link is of version ${version}, and this RepLab reads version ${VERSION}.`);
  }
  const tooLarge = `The link holds more than the limit of ${MAX_BYTES / 2 ** 20} MB.`;
  if (payload.length > 2 * MAX_BYTES) return refused("limit", tooLarge);
  let data: unknown;
  try {
    const text = inflateText(fromBase64Url(payload));
    if (text === undefined) return refused("limit", tooLarge);
    data = JSON.parse(text);
  } catch {
    return refused("input", damaged);
  }
  if (nestsTooDeeply(data)) return refused("limit", `The link nests values past ${LIMITS.nesting} levels.`);
  const { data: shared, error } = sharedSchema.safeParse(data);
  if (shared) return { shared };
  const [{ path, message }] = error.issues;
  return refused("input", `The link's ${path.join(".") || "content"} is not valid: ${message}.`);
}
