import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readCapturedBytes } from "../../core/serializer/captured_bytes.ts";
import { ValueError } from "../../core/unreal/mod.ts";
import { toHex } from "../../core/wire/mod.ts";

Deno.test("bytes are read from lists, arrays and strings", () => {
  const forms = [
    "1405",
    "\ufeff14\u00a005\r\n",
    "14:05",
    "14-05",
    "0x1405",
    '"1405"',
    "0x14, 0x5",
    "0X14,0x05,",
    "{ 0x14, 5 }",
    "[14, 05]",
    "[0x14, 0x05]",
    "TArray<uint8> Data = { 0x14u, // the kind\n 0x05 };",
    "/* Frame (2 bytes) */\nstatic const unsigned char pkt1[2] = {\n0x14, 0x05 /* {. */\n};",
    "unsigned char a_bin[] = {\n  0x14, 0x05\n};\nunsigned int a_bin_len = 2;",
    "\\x14\\x5",
    'char Data[] = "\\x14" \\\n"\\x05";',
    "b'\\x14\\x05'",
  ];
  for (const text of forms) assert.equal(readCapturedBytes(text), "1405", text);
  assert.equal(readCapturedBytes("b'\\x14A\\n\\\\ //'"), "14410a5c202f2f");
  for (const text of ["1405 0607 08", "14050607 08", "14 05  06 07  08", "1405  0607  08", "1405\n0607\n08"]) {
    assert.equal(readCapturedBytes(text), "1405060708", text);
  }
});

Deno.test("a row of a dump gives its bytes, and not its offset or its text", () => {
  const rows = [
    "0000   14 05 61 62                                       ..ab",
    "0020   14 05 61 62",
    "0000  14 05 61 62   ··ab",
    "0000 14 05 61 62 ..ab",
    "00000000: 1405 6162                                ..ab",
    "00000000: 1405 6162  ....",
    "00000000  14 05 61 62                                       |..ab|\n00000004",
    "\t0x0010:  1405 6162                                ..ab",
    "0x404028 <Data+8>:\t0x14\t0x05\t0x61\t0x62",
    "0x000001F2A3B4C5D8  14 05 61 62  ..ab",
    "000001f2`a3b4c5d8  14 05-61 62  ..ab",
    "14 05 61 62  ..ab",
  ];
  for (const text of rows) assert.equal(readCapturedBytes(text), "14056162", text);
  assert.equal(readCapturedBytes("00000000: 6162 6364  abcd"), "61626364");
  assert.equal(readCapturedBytes("00000000  01 02  |..|\n*\n00000006  03  |.|\n00000007"), "01020102010203");
});

const text = (row: Uint8Array) => String.fromCharCode(...row.map((byte) => byte >= 32 && byte < 127 ? byte : 46));
const spaced = (row: Uint8Array, size = 2) => toHex(row).match(new RegExp(`.{1,${size}}`, "g"))?.join(" ") ?? "";
const halves = (row: Uint8Array) => `${spaced(row.slice(0, 8))}  ${spaced(row.slice(8))}`;
const offset = (at: number, digits: number, base = 16) => at.toString(base).padStart(digits, "0");

const TOOLS: Record<string, (row: Uint8Array, at: number) => string> = {
  "xxd": (row, at) => `${offset(at, 8)}: ${spaced(row, 4).padEnd(39)}  ${text(row)}`,
  "hexdump -C": (row, at) => `${offset(at, 8)}  ${halves(row).padEnd(48)}  |${text(row)}|`,
  "od -t x1": (row, at) => `${offset(at, 7, 8)} ${spaced(row)}`,
  "od -Ax -t x1z": (row, at) => `${offset(at, 6)} ${spaced(row).padEnd(47)}  >${text(row)}<`,
  "Wireshark": (row, at) => `${offset(at, 4)}   ${spaced(row).padEnd(47)}   ${text(row)}`,
  "Wireshark, without text": (row, at) => `${offset(at, 4)}   ${spaced(row)}`,
  "Wireshark's stream": (row, at) =>
    `${offset(at, 8)}  ${halves(row).padEnd(48)}   ${text(row.slice(0, 8))} ${text(row.slice(8))}`,
  "tcpdump -X": (row, at) => `\t0x${offset(at, 4)}:  ${spaced(row, 4).padEnd(39)}  ${text(row)}`,
};

Deno.test("any bytes come back from each tool's dump, even if their text looks like hex", () => {
  const byte = fc.oneof(fc.nat(255), fc.constantFrom(...new TextEncoder().encode("0123abcd  |.")));
  const lookalike = fc.constantFrom(...new TextEncoder().encode("36ab "));
  const data = fc.oneof(
    ...[byte, lookalike].map((item) => fc.array(item, { minLength: 1, maxLength: 50, size: "max" })),
  );
  for (const [tool, print] of Object.entries(TOOLS)) {
    fc.assert(
      fc.property(data, (numbers) => {
        const bytes = Uint8Array.from(numbers);
        const rows = [];
        for (let at = 0; at < bytes.length; at += 16) rows.push(print(bytes.slice(at, at + 16), at));
        assert.equal(readCapturedBytes(rows.join("\r\n")), toHex(bytes), `${tool}\n${rows.join("\n")}`);
      }),
      { seed: 1, numRuns: 500 },
    );
  }
});

Deno.test("text that could be read in two ways is refused with the cause", () => {
  const cases = [
    ["0000 14 05", /"0000" could be an offset or data/],
    ["deadbeef  14 05", /could be an offset or data/],
    ["61 62  ab", /could be data, or the bytes before it as text/],
    ["{ 20, 15 }", /could be decimal or hex/],
    ["{ 0x1405 }", /more than one byte/],
    ["0x14, 0x105", /"0x105" has an odd number/],
    ["0x", /no digits/],
    ['"\\x14abc"', /must be \\x and two hex digits/],
    ["0000000 0514 6261\n0000004", /words of several bytes/],
    ["00000000:     0514    ..", /words of several bytes/],
    ["00000000: 62610514  ..ab", /words of several bytes/],
    ["00000000: 00010100 00000101  ..", /words of several bytes/],
    ["0000   14 05   ..\n0020   06   .", /Line 2 .* offset 0020, which does not follow/],
    ["0000   14 05   ..\n06 07", /Line 2 .* does not start with an offset/],
    ["0000   14 05 0002   06 07", /own line/],
    ["00000000: 1405  .. 00000002: 0607 0809  ....", /own line/],
    ["0000:  14 zz 05   ...", /other than hex bytes/],
    ["00000000  00 00  |..|\n*\nffffffff0", /past 65,536 bytes/],
    ["00000000  00 00  |..|\n*", /how many rows repeat/],
  ] as const;
  for (const [pasted, cause] of cases) {
    assert.throws(
      () => readCapturedBytes(pasted),
      (error) => error instanceof ValueError && cause.test(error.message),
      pasted,
    );
  }
});
