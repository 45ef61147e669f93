import assert from "node:assert/strict";
import { wordsOf } from "../../../client/strings/templates.ts";
import { flatTemplates, translationSchema } from "../../../client/strings/translation_file.ts";

const TABLE = {
  plain: "Reset",
  group: { route: "{from} → {to}", bits: { one: "{count} bit", other: "{count} bits" } },
} as const;

Deno.test("texts take their values, their language's plurals and numbers, and fall back to English by key", () => {
  let translation = { language: "en", templates: {} };
  const words = wordsOf(TABLE, () => translation);
  const bits = (...counts: number[]) => counts.map((count) => words.group.bits({ count }));
  assert.deepEqual(bits(1, 1200), ["1 bit", "1,200 bits"]);
  assert.equal(words.group.route({ from: "{to}", to: "$&" }), "{to} → $&");

  const polish = {
    plain: "Od nowa",
    group: { bits: { one: "{count} bit", few: "{count} bity", other: "{count} bitów" } },
  };
  translation = { language: "pl", templates: Object.fromEntries(flatTemplates(polish)) };
  assert.deepEqual([words.plain, ...bits(1, 2, 5)], ["Od nowa", "1 bit", "2 bity", "5 bitów"]);
  assert.equal(words.group.route({ from: "a", to: "b" }), "a → b");
});

Deno.test("a translation's mistakes are named", () => {
  const fault = (data: unknown) => translationSchema.safeParse(data).error?.issues[0].message ?? "";
  assert.equal(fault({ format: 1, bits: { amount: "{count}비트" } }), "");
  assert.match(
    fault({ checks: { score: "{pased} / {total}" } }),
    /no placeholder \{pased\}\. It has \{passed\}, \{total\}/,
  );
  assert.match(fault({ bits: { amount: { one: "bit" } } }), /"other"/);
  assert.match(fault({ checks: { scor: "x" } }), /scor/);
  assert.match(fault({ checks: { score: { passed: null } } }), /Quote it/);
});
