import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import type { Locator, Page } from "playwright-core";
import { assertBitCount, bitCount, browserTest, editorLine, press, settle, typeBefore } from "./harness.ts";
import { assertBecomes, assertCount, assertText, assertValue, eventually } from "./waiting.ts";

const PAGE = "playground/";
const PROBE = "uint8 Probe = 0; Ar << Probe;";
const EVERY_SHAPE = fileURLToPath(new URL("every_shape.h", import.meta.url));

const struct = (name: string, type: string) =>
  `struct ${name} { ${type} N = 1; bool NetSerialize(FArchive& Ar, UPackageMap*, bool&) { Ar << N; return true; } };`;
const tabs = (page: Page) => page.getByRole("group", { name: "Files" }).getByRole("button").allTextContents();
const field = (page: Page, name: string) => page.getByLabel(name, { exact: true });

async function choose(page: Page, picker: "Example" | "Struct", name: string) {
  await settle(page);
  await page.getByRole("combobox", { name: picker }).selectOption(name);
  await settle(page);
}

async function row(page: Page, member: string) {
  await settle(page);
  const cells = page.locator(".comparison tr", { has: page.getByRole("button", { name: member, exact: true }) });
  return (await cells.locator("td").allInnerTexts()).map((text) => text.trim());
}

async function received(page: Page, member: string) {
  return (await row(page, member))[1];
}

/** Drops onto the editor, which has a use of its own for dropped files. */
async function drop(page: Page, files: Record<string, string>) {
  await settle(page);
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.locator(".cm-content").dispatchEvent("drop", { dataTransfer });
}

browserTest("dropped files replace the example, and no change to them loses work", PAGE, async (page) => {
  await drop(page, { "A.h": `\uFEFF${struct("FA", "uint8")}\r\n`, "B.h": struct("FB", "uint16") });
  await editorLine(page, "struct FA").waitFor();
  await assertBitCount(page, 8);
  await assertBecomes(() => tabs(page), ["A.h", "B.h"]);
  await choose(page, "Struct", "FB");
  await field(page, "N").fill("513");

  await drop(page, { "B.h": struct("FB", "uint32"), "Icon.png": "PNG\0\0", "Huge.h": " ".repeat(2 ** 21 + 1) });
  await assertText(page.getByRole("alert"), /Icon.png .* binary[^]*Huge.h .* 2 MB/);
  await assertBitCount(page, 32);
  await press(page, "Undo");
  await assertBitCount(page, 16);

  await press(page, "Remove");
  await assertBitCount(page, 8);
  await press(page, "Undo");
  await press(page, "Rename");
  await field(page, "File name").fill("A.h");
  await page.keyboard.press("Enter");
  await page.getByText("There is already a file named A.h.").waitFor();
  await field(page, "File name").fill("<b>.h");
  await page.keyboard.press("Enter");
  await field(page, "File name").fill("C.h");
  await page.keyboard.press("Enter");
  await press(page, "New file");
  await page.keyboard.type("D.h\n");
  await page.locator('.cm-content[aria-label^="D.h"]:focus').waitFor();
  await page.keyboard.insertText(struct("FD", "uint64"));

  await choose(page, "Example", "FLockOn");
  await choose(page, "Example", "FDoorState");
  await press(page, "Back to my files");
  await editorLine(page, "struct FB").waitFor();
  await page.reload();
  await assertBecomes(() => row(page, "N"), ["513", "513"]);
  await assertBecomes(() => tabs(page), ["A.h", "C.h", "D.h"]);
  await choose(page, "Struct", "FD");
  await assertBitCount(page, 64);
});

browserTest("a finding leads to its line, and a fuzzed failure goes into the form", PAGE, async (page) => {
  await choose(page, "Example", "FLockOn");
  await press(page, "LockOn.h");
  await page.locator(".problems").getByRole("button", { name: /^Stale field/ }).click();
  await assertBecomes(
    () => page.evaluate(() => getSelection()?.anchorNode?.parentElement?.closest(".cm-line")?.textContent),
    /Target/,
  );

  await press(page, "Receiver holds");
  await page.locator("#values").getByRole("button", { name: "Reset" }).click();
  await assertBecomes(() => row(page, "Target"), ["null", "null"]);
  await press(page, "Fuzz");
  await press(page, "Put it in the form");
  await assertBecomes(() => received(page, "Target"), /^object #\d+ ≠ differs/);
  await assertValue(field(page, "Target"), /^\d+$/);
  await assertText(page.locator("#fuzz dl"), /^Least\s+10 bits\s+Mean/);
  await page.getByText("Out of date").waitFor({ state: "hidden" });
  await typeBefore(page, "return true;", PROBE);
  await page.getByText("Out of date").waitFor();
});

browserTest(
  "each value that is lost has its own example, and the report says which range survives",
  PAGE,
  async (page) => {
    await choose(page, "Example", "FGait");
    await press(page, "Fuzz");
    await assertCount(page.locator(".fuzz-failure"), 3);
    await assertText(page.locator("#fuzz table"), /Heading\s+wrong, -327.68 to 327.67 survives/);
    await page.locator(".fuzz-failure").nth(1).getByRole("button").click();
    await assertBecomes(() => row(page, "Heading"), ["328", "-327.36 ≠ differs"]);
  },
);

browserTest("bits are flipped by pointer and by keyboard, and captured bytes are decoded", PAGE, async (page) => {
  await choose(page, "Example", "FDoorState");
  await press(page, "Flip bits");
  await press(page, "Flip bit 32");
  await assertBecomes(() => row(page, "OpenPercent"), ["35", "34 ≠ differs"]);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Space");
  await assertBecomes(() => row(page, "OpenPercent"), ["35", "32 ≠ differs"]);
  await assertCount(page.locator('.flip-cells [aria-pressed="true"]'), 2);
  await press(page, "Restore");
  await assertBecomes(() => row(page, "OpenPercent"), ["35", "35"]);

  await field(page, "Decode hex").fill("00 00 00 00 64");
  await assertBecomes(() => row(page, "OpenPercent"), ["100"]);
  await field(page, "Decode hex").fill("0000   00 00 00   ...\n0003   00 65   .e");
  await assertText(page.locator(".field-table"), /101/);
  await field(page, "Decode hex").fill("0z");
  await page.locator(".stale #bits").getByText(/is no hex digit/).waitFor();
  await press(page, "Clear");
  await assertBecomes(() => row(page, "OpenPercent"), ["35", "35"]);
  await assertText(page.locator(".plain-cost"), /48 bits/);
});

browserTest("whatever is done, the page asks for nothing but its own scripts", PAGE, async (page, root) => {
  await settle(page);
  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(`${request.method()} ${request.url().replace(root, "")}`));
  page.on("websocket", (socket) => requests.push(socket.url()));

  await page.getByText("Your code never leaves this browser.").waitFor();
  await choose(page, "Example", "FHitDamage");
  await drop(page, { "A.h": struct("FA", "uint8") });
  await editorLine(page, "struct FA").waitFor();
  await typeBefore(page, "struct FA", "/* Mine. */");
  await press(page, "Fuzz");
  await page.getByText("200 values showed nothing more.").waitFor();
  await field(page, "Decode hex").fill("2a");
  await press(page, "Flip bits");
  await press(page, "Flip bit 0");
  await assertBecomes(() => row(page, "N"), ["42", "43 ≠ differs"]);
  await choose(page, "Example", "vault.yaml");
  await eventually(() => assert.ok(requests.length > 0));
  assert.deepEqual(requests.filter((request) => !/^GET scripts\/[\w-]+\.js$/.test(request)), []);
});

browserTest("on a phone under a sub-path, the form sets every kind of member", "", async (page) => {
  await page.getByRole("main").getByRole("link", { name: "Playground" }).click();
  await settle(page);
  await page.getByLabel("Open files…").setInputFiles(EVERY_SHAPE);
  await field(page, "Stance").selectOption("Prone");
  await field(page, "AccountId").fill("18446744073709551615");
  await field(page, "Instigator").fill("9");
  await field(page, "Hand.Item").fill("<b>Axe</b>");
  await press(page, "Add");
  await field(page, "Backpack[0].Amount").fill("3");
  await field(page, "Charge set").check();
  await field(page, "Charge").fill("-5");
  await field(page, "Hit set").check();
  await field(page, "Hit.ImpactPoint.X").fill("100");

  const middleOf = (target: Locator) => target.boundingBox().then((box) => box!.y + box!.height / 2);
  for (const name of ["Charge", "Hit"]) {
    const label = page.locator(".member-name").getByText(name, { exact: true });
    await eventually(async () =>
      assert.ok(Math.abs(await middleOf(label) - await middleOf(field(page, `${name} set`))) < 10, `${name} is in line`)
    );
  }

  const expected = {
    "Stance": /Prone/,
    "AccountId": /^18446744073709551615$/,
    "Instigator": /#9$/,
    "Hand.Item": /<b>Axe<\/b>/,
    "Backpack[0].Amount": /^3$/,
    "Charge": /^-5$/,
    "Hit.ImpactPoint.X": /^100$/,
  };
  for (const [member, value] of Object.entries(expected)) await assertBecomes(() => received(page, member), value);
  await page.locator(".field-note").first().waitFor({ state: "attached" });
  await assertBecomes(() => page.evaluate(() => document.documentElement.scrollWidth), 390);
}, { base: "/school/replab/", viewport: { width: 390, height: 844 } });

browserTest(
  "a link holds a scenario and what was done to it, and leaves the stored files alone",
  PAGE,
  async (page) => {
    await choose(page, "Example", "vault.yaml");
    await press(page, "Drop");
    await press(page, "Step back one tick");
    const total = await bitCount(page);
    await press(page, "Share");
    const link = await assertValue(field(page, "Link"), /#share=/);
    await page.keyboard.press("Escape");
    await drop(page, { "A.h": struct("FA", "uint8") });
    await editorLine(page, "struct FA").waitFor();

    const visitor = await page.context().newPage();
    await visitor.goto(link);
    await assertBitCount(visitor, total);
    await assertText(visitor.getByTestId("time"), "1,067 ms");
    await assertText(visitor.locator("#checks"), /4 of 5 hold.*fails An unreliable RPC/s);
    await typeBefore(page, "struct FA", "/* Mine. */");
    await press(visitor, "Back to my files");
    await editorLine(visitor, "/* Mine. */").waitFor();
    await assertBitCount(visitor, 8);

    await visitor.goto(link);
    await press(visitor, "Keep these files");
    await page.getByRole("option", { name: "From a link" }).waitFor({ state: "attached" });
    await editorLine(page, "/* Mine. */").waitFor();
  },
);

browserTest("fuzzing can be stopped, and a receiver that is out of step is drawn", PAGE, async (page) => {
  await choose(page, "Example", "FHitDamage");
  await page.getByText("The reader is out of step from bit 16.").waitFor();
  await assertCount(page.locator(".segment.read"), 1);
  await press(page, "As read");
  await assertText(page.locator(".field-table"), /CriticalBit\s+16\s+1\s+0/);

  await drop(page, {
    "A.h": struct("FA", "uint8").replace("Ar << N;", "for (int32 I = 0; I < 20000; ++I) {} Ar << N;"),
  });
  await editorLine(page, "struct FA").waitFor();
  await settle(page);
  await field(page, "Number of values").selectOption("20000");
  await press(page, "Fuzz");
  await page.locator('#fuzz progress:not([value="0"])').waitFor();
  await press(page, "Stop");
  await field(page, "Number of values").selectOption("200");
  await press(page, "Fuzz");
  await page.getByText("200 values showed nothing more.").waitFor();
});

browserTest("a third-person character runs, and what is assumed of pasted code is listed", PAGE, async (page) => {
  await choose(page, "Example", "third-person.yaml");
  await assertText(page.locator("#checks"), /2 of 2 hold/);
  await drop(page, {
    "bench.yaml": `code: |
  UCLASS() class ABench : public AActor { GENERATED_BODY() public: int32 Wood = 1;
    void BeginPlay() override { Wood = UWeather::Rain(); Chime(); if (Wood) GetNetDriver(); } };
actors: [{ name: Bench, class: ABench }]
`,
  });
  await assertText(page.locator(".problems"), /Assumed.*UWeather::Rain was taken as 0.*Refused if reached.*Skipped/s);
});
