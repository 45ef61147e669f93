import assert from "node:assert/strict";
import { CONSTRUCTOR, CppError, type SourceFile } from "../../core/cpp/mod.ts";
import { Engine } from "../../core/unreal/mod.ts";

/** Checks every method of every class. Says whether the code is sound, and lets any exception but ours through. */
function isSound(files: SourceFile[]) {
  try {
    const { program } = new Engine(files, () => {});
    for (const declaration of program.declarations) {
      const record = declaration.kind === "record" && program.findRecord(declaration.name.last.text);
      if (!record) continue;
      const names = record.members.flatMap((member) => member.kind === "function" ? member.name.last.text : []);
      for (const method of [CONSTRUCTOR, ...names].flatMap((name) => program.methods(record, name))) {
        if (method.definition?.body) program.reach(method);
      }
    }
    program.checkReached();
    return true;
  } catch (error) {
    if (!(error instanceof CppError)) throw new Error(files.map(({ text }) => text).join("\n"), { cause: error });
    assert.ok(error.at.line >= 1 && error.at.column >= 1 && error.message !== "");
    return false;
  }
}

const lessons = new URL("../../lessons/", import.meta.url);

for (const lesson of [...Deno.readDirSync(lessons)].filter(({ isDirectory }) => isDirectory)) {
  const folder = new URL(`${lesson.name}/`, lessons);
  const files = [...Deno.readDirSync(folder)].filter(({ name }) => /\.(h|cpp)$/.test(name))
    .map(({ name }) => ({ name, text: Deno.readTextFileSync(new URL(name, folder)) }));

  for (const file of files) {
    const outcomes = (texts: string[]) =>
      new Set(texts.map((text) => isSound(files.map((other) => other === file ? { ...file, text } : other))));

    Deno.test(`${lesson.name}/${file.name}: every prefix gives a result or a diagnostic`, () => {
      const prefixes = Array.from({ length: file.text.length + 1 }, (_, length) => file.text.slice(0, length));
      assert.deepEqual(outcomes(prefixes), new Set([true, false]));
    });

    Deno.test(`${lesson.name}/${file.name}: so does leaving out any one token`, () => {
      const texts = [...file.text.matchAll(/\w+|\S/g)]
        .map(({ 0: token, index }) => file.text.slice(0, index) + file.text.slice(index + token.length));
      assert.ok(outcomes(texts).has(false));
    });
  }
}
