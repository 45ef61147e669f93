import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { decodeText } from "../../core/cpp/mod.ts";
import { failureOf } from "./failures.ts";
import { evaluateIn } from "./folders.ts";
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

const fromBytes = (text: string) => decodeText(Buffer.from(text, "latin1"));

Deno.test("a comment in another encoding is harmless, unless its last byte may join the next line to it", () => {
  assert.equal(runMain(fromBytes("// \xd1\xaa\xc1\xbf, caf\xe9\r\n// \x95\\\r\n\r\nint32 Main() { return 2; }")), 2);
  const { code, line, message } = failureOf(fromBytes("int32 Main() {\n// \x95\\\r\nreturn 1;\nreturn 2; }"));
  assert.deepEqual([code, line, message.includes("not UTF-8")], ["unsupported", 2, true]);
});

Deno.test("text in another encoding gets a warning", () => {
  const text = fromBytes('int32 Main() {\nreturn FString(TEXT("caf\xe9")).Len(); }');
  assert.deepEqual(evaluateIn([{ name: "Test.cpp", text }]), { value: 4, warnings: ["Test.cpp:2 encoding"] });
});

Deno.test("a character in another encoding is refused by name, and so is one that hides a closing quote", () => {
  for (const value of ["'\xe9'", 'FString("\x95\\").Len()', 'FString::Printf("\x95\\", "a").Len()', "N\xe9"]) {
    const { code, line, message } = failureOf(fromBytes(`int32 Main() {\nreturn ${value};\n}`));
    assert.deepEqual([code, line, message.includes("not UTF-8")], ["unsupported", 2, true], value);
  }
});
