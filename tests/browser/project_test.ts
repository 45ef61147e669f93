import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { zipSync } from "fflate";
import type { Page } from "playwright-core";
import { scratchCourse } from "../cli/tasks.ts";
import { assertAccessible, browserTest, editorLine, press, settle } from "./harness.ts";
import { assertBecomes, assertText, assertValue } from "./waiting.ts";

const PAGE = "playground/";
const GAME: Record<string, string> = {
  "Camp/Camp.uproject": "{}",
  "Camp/Intermediate/Bench.gen.cpp": "not C++",
  "Camp/Source/Camp/Public/Bench.h":
    "UCLASS() class ABench : public AActor { GENERATED_BODY() public: int32 Wood = 1; void BeginPlay() override; };",
  "Camp/Source/Camp/Private/Bench.cpp": '#include "Bench.h"\nvoid ABench::BeginPlay() { Wood = UWeather::Rain(); }',
  "Camp/Source/Camp/Private/Unused.cpp": "void Broken( {",
  "Camp/Tests/bench.yaml": `sources: [../Source] # All of it.
actors: [{ name: Bench, class: ABench }]
steps:
  - { on: server, expect: "Bench->Wood == 7" }
`,
};

const rows = (page: Page) => page.getByRole("treeitem").locator(".label").allTextContents();

async function openZip(page: Page) {
  const files = Object.entries(GAME).map(([name, text]) => [name, Buffer.from(text)]);
  const buffer = Buffer.from(zipSync(Object.fromEntries(files)));
  await settle(page);
  await page.getByLabel("Open files…").setInputFiles({ name: "upload.zip", mimeType: "application/zip", buffer });
  await page.getByRole("option", { name: "Camp" }).waitFor({ state: "attached" });
  await press(page, "Scenario");
}

browserTest("a dropped folder keeps its paths, and the tree is filtered and walked by keys", PAGE, async (page) => {
  using disk = scratchCourse(GAME);
  await settle(page);
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [disk.at("Camp")], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
  const all = ["Source/Camp", "Private", "Bench.cpp", "Unused.cpp", "Public", "Bench.h", "Tests", "bench.yaml"];
  await assertBecomes(() => rows(page), all);
  await page.getByLabel("Filter the files").fill("priv bench");
  await assertBecomes(() => rows(page), ["Source/Camp/Private", "Bench.cpp"]);
  await page.getByLabel("Filter the files").fill("");
  await page.getByRole("tree").focus();
  for (const key of ["Home", "ArrowDown", "ArrowLeft", "ArrowDown", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await editorLine(page, "class ABench").waitFor();
  await assertBecomes(() => rows(page), all.filter((name) => !name.endsWith(".cpp")));
  await assertAccessible(page);

  await page.getByLabel("Open folder…").setInputFiles(disk.at("Camp"));
  await page.getByRole("option", { name: "Camp 2" }).waitFor({ state: "attached" });
});

browserTest("a zip's scenario runs on its folder, and an assumption is given a value", PAGE, async (page) => {
  await openZip(page);
  await assertText(page.locator("#checks"), /0 of 1 hold/);
  await press(page, /^Assumptions/);
  await press(page, "Bench.cpp:2");
  await editorLine(page, "UWeather::Rain").waitFor();
  await page.getByLabel("Value of UWeather::Rain").fill("7");
  await page.keyboard.press("Enter");
  await assertText(page.locator("#checks"), /1 of 1 hold/);
  await assertAccessible(page);

  await page.reload();
  await press(page, /^Assumptions/);
  await assertValue(page.getByLabel("Value of UWeather::Rain"), "7");
  assert.deepEqual((await page.locator(".cm-line").allTextContents()).slice(0, 3), [
    "sources: [../Source] # All of it.",
    "assume:",
    '  UWeather::Rain: "7"',
  ]);
});

browserTest("a scenario completes its keys, machines, actors and their members", PAGE, async (page) => {
  await openZip(page);
  await editorLine(page, "sources:").click();
  await page.keyboard.press("Control+End");
  const steps = [["  - { on: ser", "server"], [", exp", "expect"], [': "Ben', "Bench"], ["->Woo", "Wood"]];
  for (const [typed, name] of steps) {
    await page.keyboard.type(typed);
    await page.locator(".cm-tooltip-autocomplete").getByRole("option", { name, exact: true }).click();
  }
  await page.keyboard.type(' == 0" }');
  await assertText(page.locator("#checks"), /1 of 2 hold/);
});
