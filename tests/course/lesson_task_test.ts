import assert from "node:assert/strict";
import { splitAtTask } from "../../tools/lessons/markdown.ts";

function partsOf(text: string, isTranslation = false) {
  return splitAtTask(text, isTranslation).map((part) => part.trim());
}

Deno.test("a task is its labelled paragraph, with the lists and code right after it", () => {
  const tasks = [
    "**Your task:** send\nit.",
    "**Task**: send it.\n\n- One\n\n- Two\n\n  More of two.",
    "__Your task:__ write this.\n\n```cpp\nA();\n\nB();\n```\n\n1. Then this",
  ];
  for (const task of tasks) {
    const text = `**Note:** a story.\n\n${task}\n\nMore.\n\n- Later`;
    for (const ending of ["\n", "\r\n"]) {
      assert.deepEqual(partsOf(text.replaceAll("\n", ending)), ["**Note:** a story.", task, "More.\n\n- Later"]);
    }
    assert.deepEqual(partsOf(task), ["", task, ""]);
  }
});

Deno.test("prose with no labelled task stays whole", () => {
  for (
    const text of ["", "A **task:** here.", "**Tasks** run.", "```\n**Your task:** no\n```", "> **Your task:** no"]
  ) {
    assert.deepEqual(partsOf(text), [text, "", ""]);
  }
});

Deno.test("a translation labels its task in its own words", () => {
  assert.deepEqual(partsOf("**머신**을 보세요.\n\n**과제:** 보내세요.", true), [
    "**머신**을 보세요.",
    "**과제:** 보내세요.",
    "",
  ]);
});
