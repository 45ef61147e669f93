import type { Diagnostic } from "../../core/cpp/mod.ts";
import {
  type MemberComparison,
  type PlainCost,
  type RoundTrip,
  runSerializer,
  type SerializerRequest,
  type SerializerResult,
} from "../../core/serializer/mod.ts";
import type { Span } from "../../core/wire/mod.ts";
import type { Stream } from "../bits/bit_layout.ts";
import { STRINGS } from "../strings/mod.ts";

/** Bits, and what the receiver made of them. */
export interface Reception {
  readonly source: "sent" | "captured";
  readonly flips: readonly number[];
  readonly stream: Stream;
  /** With flips, `sent` is what the receiver got without them. Captured bits have no `sent`. */
  readonly members: readonly MemberComparison[];
  /** What went wrong with captured or flipped bits. These are not findings, since the bits may be to blame. */
  readonly problems: readonly Diagnostic[];
  readonly plain?: PlainCost;
}

export function flipBits(hex: string, flips: readonly number[]): string {
  const bytes = hex.match(/../g)?.map((digits) => parseInt(digits, 16)) ?? [];
  for (const bit of flips) bytes[bit >> 3] ^= 1 << (bit & 7);
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

type Decoded = Pick<SerializerResult, "decoding" | "partialDecoding"> & { readonly problems: Diagnostic[] };

/** A stream whose spans cover every bit. The grid draws only spans, so the unread bits get one too. */
function covered(hex: string, bitCount: number, { decoding, partialDecoding }: Decoded): Stream {
  const spans = (decoding ?? partialDecoding)?.spans ?? [];
  const last = spans.at(-1);
  const start = last ? last.start + last.length : 0;
  const label = decoding ? STRINGS.decode.unread : STRINGS.decode.unknown;
  const rest: Span = { start, length: bitCount - start, label, value: "", path: [], role: "header" };
  return { hex, bitCount, spans: rest.length > 0 ? [...spans, rest] : spans };
}

function decode(request: SerializerRequest): Decoded {
  const { decoding, partialDecoding, diagnostics } = runSerializer({ ...request, value: undefined });
  return { decoding, partialDecoding, problems: diagnostics.filter(({ code }) => code !== "missing-trait") };
}

export function sentReception(
  { hex, bitCount, spans, readSpans, members }: RoundTrip,
  plain: PlainCost | undefined,
): Reception {
  return { source: "sent", flips: [], stream: { hex, bitCount, spans, readSpans }, members, problems: [], plain };
}

/** Decodes captured bytes. If loading could not even begin, it returns problems and no reception. */
export function capturedReception(request: SerializerRequest): { reception?: Reception; problems: Diagnostic[] } {
  const decoded = decode(request);
  const { decoding, problems } = decoded;
  const loaded = decoding ?? decoded.partialDecoding;
  if (loaded === undefined) return { problems };
  const stream = covered(loaded.hex, loaded.bitCount, decoded);
  const members = (decoding?.members ?? []).map((member): MemberComparison => ({
    ...member,
    sent: "",
    status: "same",
  }));
  return { reception: { source: "captured", flips: [], stream, members, problems }, problems: [] };
}

function receivedByPath(members: readonly Pick<MemberComparison, "path" | "received">[]): Map<string, string> {
  return new Map(members.map(({ path, received }) => [path, received]));
}

/** `isExact` is false for captured bytes of unknown length, whose last zero bits may be padding. */
export function flippedReception(
  request: SerializerRequest,
  intact: Reception,
  flips: readonly number[],
  isExact: boolean,
): Reception {
  const { bitCount } = intact.stream;
  const hex = flipBits(intact.stream.hex, flips);
  const decoded = decode({ ...request, decode: { hex, bitCount: isExact ? bitCount : undefined } });
  const { decoding, problems } = decoded;
  const before = receivedByPath(intact.members);
  const after = receivedByPath(decoding?.members ?? []);
  const paths = decoding ? [...new Set([...before.keys(), ...after.keys()])] : [];
  const members = paths.map((path): MemberComparison => {
    const sent = before.get(path) ?? STRINGS.decode.absent;
    const received = after.get(path) ?? STRINGS.decode.absent;
    return { path, sent, received, status: sent === received ? "same" : "different" };
  });
  return { ...intact, flips, stream: covered(hex, bitCount, decoded), members, problems };
}
