import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { decodeText } from "../../core/cpp/mod.ts";
import { failureOf } from "./failures.ts";
import { runMain } from "./interpreter.ts";

const program = (result: string) => `#define TWO \\\n  2\n// 체력\nint32 Main() {\n  return ${result};\n} // end`;

const SAVED_AS: Record<string, (text: string) => Uint8Array> = {
  "UTF-8 with no final newline": (text) => Buffer.from(text),
  "UTF-8 with a BOM": (text) => Buffer.from(`\uFEFF${text}\n`),
  "CRLF": (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
  "UTF-16LE with a BOM and CRLF": (text) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, "utf16le"),
  "UTF-16BE with a BOM": (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16(),
  "UTF-16LE with no BOM": (text) => Buffer.from(text, "utf16le"),
};

for (const [name, save] of Object.entries(SAVED_AS)) {
  Deno.test(`a file in ${name} runs, and keeps its lines and columns`, () => {
    assert.equal(runMain(decodeText(save(program("TWO")))), 2);
    const { line, column } = failureOf(decodeText(save(program("Missing"))));
    assert.deepEqual([line, column], [5, 10]);
  });
}

Deno.test("pasted text may keep its BOM and CRLF", () => {
  assert.equal(runMain(`\uFEFF${program("TWO").replaceAll("\n", "\r\n")}`), 2);
});
