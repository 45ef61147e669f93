/**
 * Lists a zip from its directory, and unpacks one file at a time. fflate's own readers go through the whole archive,
 * which with a game's assets can be gigabytes. The offsets are those of PKWARE's APPNOTE.TXT, section 4.3.
 */
import { Inflate } from "fflate";
import { PROJECT_STRINGS } from "../strings/project_strings.ts";
import type { PathEntry } from "./given_entries.ts";

/** Its message says why a zip, or a file in it, cannot be read. */
export class ZipError extends Error {}

const SIGNATURES = { local: 0x04034b50, central: 0x02014b50, end: 0x06054b50, zip64Locator: 0x07064b50 } as const;
const END_BYTES = 22;
const LOCATOR_BYTES = 20;
const MAX_COMMENT_BYTES = 0xffff;
/** Room for about 400,000 files. */
const MAX_DIRECTORY_BYTES = 64 * 2 ** 20;
/** In a 32-bit field, this means that the value is in the entry's Zip64 field. */
const SEE_ZIP64 = 0xffffffff;
const METHODS = { stored: 0, deflated: 8 } as const;
/** Deflate grows data about a thousand times at most, so one piece overshoots a false size by 16 MB at most. */
const PIECE_BYTES = 16 * 1024;

const UTF_8 = new TextDecoder();
const LATIN_1 = new TextDecoder("latin1");

interface PackedFile {
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly checksum: number;
  readonly size: number;
  readonly packedSize: number;
  readonly offset: number;
}

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ value >>> 1 : value >>> 1;
  return value;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let index = 0; index < bytes.length; index++) crc = CRC_TABLE[(crc ^ bytes[index]) & 0xff] ^ crc >>> 8;
  return ~crc >>> 0;
}

function damaged(): ZipError {
  return new ZipError(PROJECT_STRINGS.project.reasons.damaged);
}

async function viewOf(zip: Blob, start: number, length: number): Promise<DataView> {
  if (start + length > zip.size) throw damaged();
  return new DataView(await zip.slice(start, start + length).arrayBuffer());
}

function uint64(view: DataView, offset: number): number {
  return Number(view.getBigUint64(offset, true));
}

async function unpack(zip: Blob, file: PackedFile): Promise<ArrayBufferLike> {
  const { method, size, packedSize, offset } = file;
  if (file.isEncrypted) throw new ZipError(PROJECT_STRINGS.project.reasons.encrypted);
  if (method !== METHODS.stored && method !== METHODS.deflated) {
    throw new ZipError(PROJECT_STRINGS.project.reasons.method);
  }
  const header = await viewOf(zip, offset, 30);
  // Deflate adds only a few bytes to data that it cannot shrink.
  if (header.getUint32(0, true) !== SIGNATURES.local || packedSize > 2 * size + 1024) throw damaged();
  const start = offset + 30 + header.getUint16(26, true) + header.getUint16(28, true);
  const packed = new Uint8Array((await viewOf(zip, start, packedSize)).buffer);
  const bytes = new Uint8Array(size);
  let filled = 0;
  const append = (piece: Uint8Array): void => {
    bytes.set(piece, filled);
    filled += piece.length;
  };
  try {
    if (method === METHODS.stored) append(packed);
    else {
      const stream = new Inflate(append);
      for (let at = 0; at < packedSize; at += PIECE_BYTES) {
        stream.push(packed.subarray(at, at + PIECE_BYTES), at + PIECE_BYTES >= packedSize);
      }
    }
  } catch {
    // The data is not Deflate, or there is more of it than the directory says.
    throw damaged();
  }
  if (filled !== size || crc32(bytes) !== file.checksum) throw damaged();
  return bytes.buffer;
}

async function directoryOf(zip: Blob): Promise<DataView> {
  const length = Math.min(zip.size, LOCATOR_BYTES + END_BYTES + MAX_COMMENT_BYTES);
  const tail = await viewOf(zip, zip.size - length, length);
  let end = length - END_BYTES;
  while (end >= 0 && tail.getUint32(end, true) !== SIGNATURES.end) end--;
  if (end < 0) throw damaged();
  const locator = end - LOCATOR_BYTES;
  const isZip64 = locator >= 0 && tail.getUint32(locator, true) === SIGNATURES.zip64Locator;
  const end64 = isZip64 ? await viewOf(zip, uint64(tail, locator + 8), 56) : undefined;
  const size = end64 ? uint64(end64, 40) : tail.getUint32(end + 12, true);
  if (size > MAX_DIRECTORY_BYTES) throw new ZipError(PROJECT_STRINGS.project.reasons.crowded);
  return viewOf(zip, end64 ? uint64(end64, 48) : tail.getUint32(end + 16, true), size);
}

/** The entry at `at` of the directory, whose extra fields are from `extra` to `extraEnd`. */
function packedFileAt(directory: DataView, at: number, extra: number, extraEnd: number): PackedFile {
  while (extra + 4 <= extraEnd && directory.getUint16(extra, true) !== 1) {
    extra += 4 + directory.getUint16(extra + 2, true);
  }
  let wide = extra + 4;
  const [size, packedSize, offset] = [24, 20, 42].map((field) => {
    const value = directory.getUint32(at + field, true);
    if (value !== SEE_ZIP64 || wide + 8 > extraEnd) return value;
    wide += 8;
    return uint64(directory, wide - 8);
  });
  return {
    isEncrypted: (directory.getUint16(at + 8, true) & 1) !== 0,
    method: directory.getUint16(at + 10, true),
    checksum: directory.getUint32(at + 16, true),
    size,
    packedSize,
    offset,
  };
}

/** A name that is not UTF-8 is in a code page that the zip does not state. Read as Latin-1, it at least stays distinct. */
function nameOf(bytes: Uint8Array): string {
  const name = UTF_8.decode(bytes);
  return name.includes("\uFFFD") ? LATIN_1.decode(bytes) : name;
}

/** Throws a `ZipError`. Some archivers write `\` between a path's parts. */
export async function filesInZip(zip: Blob): Promise<PathEntry[]> {
  const directory = await directoryOf(zip);
  const files: PathEntry[] = [];
  for (let at = 0; at < directory.byteLength;) {
    if (at + 46 > directory.byteLength || directory.getUint32(at, true) !== SIGNATURES.central) throw damaged();
    const [nameLength, extraLength, commentLength] = [28, 30, 32].map((field) => directory.getUint16(at + field, true));
    const extra = at + 46 + nameLength;
    if (extra + extraLength > directory.byteLength) throw damaged();
    const name = nameOf(new Uint8Array(directory.buffer, at + 46, nameLength));
    const file = packedFileAt(directory, at, extra, extra + extraLength);
    const path = name.split(/[\\/]/).filter((part) => !/^\.{0,2}$/.test(part));
    if (path.length > 0 && !/[\\/]$/.test(name)) {
      files.push({ path, open: () => Promise.resolve({ size: file.size, arrayBuffer: () => unpack(zip, file) }) });
    }
    at = extra + extraLength + commentLength;
  }
  return files;
}
