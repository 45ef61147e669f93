import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible, assertNoSidewaysScroll, browserTest, course, settle } from "./harness.ts";
import { assertBecomes, assertText, eventually } from "./waiting.ts";

const PAGES = ["", "symptoms/", "conditions/", "rpcs/"];

function cell(page: Page, table: string, row: RegExp, column: number) {
  return page.getByRole("table", { name: table }).getByRole("row", { name: row }).getByRole("link").nth(column);
}

browserTest("the reference pages fit a phone and pass axe, in light and dark", "reference/", async (page) => {
  const root = page.url();
  for (const path of PAGES) {
    await page.goto(root + path);
    await eventually(async () => assert.equal(await page.title(), `${await page.locator("h1").innerText()} · RepLab`));
    for (const [width, colorScheme] of [[1440, "light"], [390, "dark"]] as const) {
      await page.setViewportSize({ width, height: 844 });
      await page.emulateMedia({ colorScheme });
      await assertNoSidewaysScroll(page);
      await assertAccessible(page);
    }
  }
});

browserTest("a cell says its result, and opens as a running example", "reference/", async (page) => {
  await page.getByRole("link", { name: "Condition table" }).click();
  const weapon = cell(page, "Condition table", /^COND_\s*Autonomous\s*Only/, 1);
  await assertText(weapon, /^Not sent\s†\s+\(recalled\)$/);
  await weapon.click();
  await settle(page);
  await page.getByText("2 of 2 hold", { exact: true }).waitFor();
  await assertText(page.locator(".cm-content"), /COND_AutonomousOnly[^]*expect: "Rifle->Value == 0"/);

  await page.goBack();
  await page.getByRole("link", { name: "RPC routing table" }).click();
  await assertText(cell(page, "The server calls", /^Owned by nobody/, 2), /^Server, Client\s1, Client\s2$/);
  const unowned = cell(page, "Client 1 calls", /^Owned by nobody/, 0);
  await assertText(unowned, "Dropped, with a warning");
  await unowned.click();
  await page.getByText("4 of 4 hold", { exact: true }).waitFor();
  await page.getByText("client1 does not own Bell").first().waitFor();
}, { base: "/course/" });

browserTest("the index lists every symptom, and a pasted log line leads to its lesson", "reference/", async (page) => {
  await page.getByRole("link", { name: "Symptoms and log lines" }).click();
  const entries = page.locator("dt");
  const listed = new Set(course.lessons.flatMap(({ symptoms, logLines }) => [...symptoms, ...logLines]));
  await assertBecomes(async () => new Set(await entries.allTextContents()), listed);

  const search = page.getByRole("searchbox");
  await search.fill("qqqq");
  await page.getByRole("status").getByText("Nothing matches").waitFor();
  await search.fill("Ar <<");
  await assertText(page.locator("dd a").first(), "Your first bits");
  await search.fill("LogNet: Warning: UNetDriver::ProcessRemoteFunction: No owning connection for actor Door_C_2.");
  await page.getByRole("status").getByText(/^\d+ match/).waitFor();
  await page.locator("dd a").first().click();
  await page.waitForURL("**/course/lessons/rpc-routing/");
}, { base: "/course/" });

browserTest("the course's search opens the closest lesson, or says that there is none", "", async (page) => {
  await page.waitForLoadState("networkidle");
  const search = page.getByRole("searchbox");
  await search.fill("voice chat compensation");
  await page.getByRole("status").getByText("No lesson seems to cover this").waitFor();
  await search.fill("my bool is 32 bits");
  await search.press("Enter");
  await page.waitForURL("**/lessons/bool-costs/");
});
