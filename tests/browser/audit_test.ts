import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Page } from "playwright-core";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  browserTest,
  editorLine,
  press,
  settle,
  typeBefore,
} from "./harness.ts";
import { assertBecomes, assertCount, assertText, assertValue } from "./waiting.ts";

const EXAMPLE = "playground/#example=Arena";
const LAMP = `struct FGlow { float Strength = 1; };
UCLASS() class ALamp : public AActor { GENERATED_BODY() public:
  ALamp() { bReplicates = bAlwaysRelevant = true; }
  UPROPERTY(Replicated) bool bLit = false;
  void GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const override
  { Super::GetLifetimeReplicatedProps(OutLifetimeProps); DOREPLIFETIME(ALamp, bLit); }
};`;

const finding = (page: Page, title: string) => page.locator(".finding", { hasText: title });
const cursorLine = (page: Page) =>
  page.evaluate(() => getSelection()?.anchorNode?.parentElement?.closest(".cm-line")?.textContent);

browserTest(
  "the home page leads to an audit, whose findings lead to their calls and follow edits",
  "",
  async (page) => {
    const picture = page.locator(".audit-offer img");
    await assertBecomes(() => picture.evaluate((image: HTMLImageElement) => image.naturalWidth > 0), true);
    await page.getByRole("link", { name: "See it on an example" }).click();
    await assertCount(page.locator(".finding"), 6);
    await assertText(page.locator("#classes"), /Ammo int32\s+COND_OwnerOnly\s+32.*ServerFire.*Server, Reliable/s);
    await settle(page);
    await assertCount(page.locator(".cm-lintRange-warning"), 3);
    await assertAccessible(page);

    await page.getByRole("button", { name: "Maximise the findings" }).click();
    const write = finding(page, "Written on a client");
    await write.getByRole("button", { name: /OnShieldPressed$/ }).click();
    await assertBecomes(() => cursorLine(page), /RaiseShield\(\);/);
    assert.match(await write.getByRole("link").getAttribute("href") ?? "", /^\/lessons\/[\w-]+\/$/);
    await typeBefore(page, "bShielded = true;", "if (HasAuthority()) ");
    await assertCount(page.locator(".finding"), 5);
    await page.reload();
    await assertCount(page.locator(".finding"), 5);

    await press(page, "Open FAimTarget");
    await assertValue(page.getByRole("combobox", { name: "Struct" }), "FAimTarget");
    await assertText(page.locator(".problems"), /Stale field.*LockedPlayer/s);
  },
);

browserTest("one click shows a finding in a run, and nothing but scripts is asked for", EXAMPLE, async (page, root) => {
  const requests: string[] = [];
  await page.locator(".finding").first().waitFor();
  page.context().on("request", (request) => requests.push(`${request.method()} ${request.url().replace(root, "")}`));
  await finding(page, "Unregistered property").getByRole("button", { name: "Show it in a run" }).click();
  await assertText(page.locator("#checks"), /Amount/);
  await editorLine(page, "sources: [Source]").waitFor();
  await press(page, "Audit");
  await finding(page, "Unchecked argument").getByRole("button", { name: "Show it in a run" }).click();
  await assertText(page.locator("#checks"), /Run-time fault .*out of range/);
  assert.ok(requests.length > 0);
  assert.deepEqual(requests.filter((request) => !/^GET scripts\/[\w-]+\.js$/.test(request)), []);
});

browserTest(
  "on a phone, a pasted actor is run at once, and an edited scenario is not lost",
  "playground/",
  async (page) => {
    await settle(page);
    await page.getByRole("button", { name: "Start empty" }).click();
    await page.locator(".cm-content").click();
    await page.keyboard.insertText(LAMP);
    await page.getByLabel("Server to run on").selectOption("listen");
    await page.getByRole("button", { name: "Run this class: ALamp" }).waitFor();
    await assertNoSidewaysScroll(page);
    await assertAccessible(page);
    await press(page, "Run this class: ALamp");
    await assertText(page.locator("#checks"), /([1-9]\d*) of \1 hold.*bLit/s);
    await typeBefore(page, "server: listen", "# Mine.\n");

    await press(page, "Audit");
    await press(page, "Run this class: ALamp");
    await press(page, "Undo");
    await editorLine(page, "# Mine.").waitFor();
    await press(page, "Serializer");
    await assertText(page.locator(".problems"), /^No struct here/);
  },
  { viewport: { width: 390, height: 844 } },
);

browserTest("the home page's button opens a playground that asks for a project", "", async (page) => {
  await page.getByRole("link", { name: "Audit your project" }).click();
  await settle(page);
  await assertAccessible(page);
  const file = { name: "Lamp.h", mimeType: "text/plain", buffer: Buffer.from(LAMP) };
  await page.locator("#findings").getByLabel("Open files…").setInputFiles(file);
  await page.getByRole("button", { name: "Run this class: ALamp" }).waitFor();
  await assertText(page.locator("#findings"), /Nothing found/);
});
