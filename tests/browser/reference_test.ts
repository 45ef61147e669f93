import assert from "node:assert/strict";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { decodeShare } from "../../client/share/share_link.ts";
import { browserTest, course } from "./harness.ts";

const PAGES = ["", "symptoms/", "conditions/", "rpcs/"];

function cell(page: Page, table: string, row: RegExp, column: number) {
  return page.getByRole("table", { name: table }).getByRole("row", { name: row }).getByRole("link").nth(column);
}

browserTest("the reference pages fit a phone and pass axe, in light and dark", "reference/", async (page) => {
  const root = page.url();
  for (const path of PAGES) {
    await page.goto(root + path);
    assert.equal(await page.title(), `${await page.locator("h1").innerText()} · RepLab`);
    await page.evaluate(axe.source);
    for (const [width, colorScheme] of [[1440, "light"], [390, "dark"]] as const) {
      await page.setViewportSize({ width, height: 844 });
      await page.emulateMedia({ colorScheme });
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${path} at ${width}`);
      const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
      assert.deepEqual(violations.map(({ id, nodes }) => `${path} ${colorScheme} ${id} ${nodes[0].html}`), []);
    }
  }
});

browserTest("a cell says its result, and links to its own example", "reference/", async (page) => {
  await page.getByRole("link", { name: "Condition table" }).click();
  const weapon = cell(page, "Condition table", /^COND_\s*Autonomous\s*Only/, 1);
  assert.match(await weapon.innerText(), /^Not sent\s†\s+\(recalled\)$/);
  const link = new URL(await weapon.evaluate((anchor: HTMLAnchorElement) => anchor.href));
  assert.equal(link.pathname, "/course/playground/");
  const opened = decodeShare(link.hash);
  assert.ok("shared" in opened);
  assert.match(opened.shared.files[0].text, /DOREPLIFETIME_CONDITION\(ARifle, Value, COND_AutonomousOnly\)/);

  await page.getByRole("link", { name: "RPC routing table" }).click();
  assert.match(
    await cell(page, "The server calls", /^Owned by nobody/, 2).innerText(),
    /^Server, Client\s1, Client\s2$/,
  );
  assert.equal(await cell(page, "Client 1 calls", /^Owned by nobody/, 0).innerText(), "Dropped, with a warning");
}, { base: "/course/" });

browserTest("the index lists every symptom, and a pasted log line leads to its lesson", "reference/", async (page) => {
  await page.getByRole("link", { name: "Symptoms and log lines" }).click();
  const entries = page.locator("dt");
  await entries.first().waitFor();
  const listed = new Set(course.lessons.flatMap(({ symptoms, logLines }) => [...symptoms, ...logLines]));
  assert.deepEqual(new Set(await entries.allTextContents()), listed);

  const search = page.getByRole("searchbox");
  await search.fill("qqqq");
  await page.getByRole("status").getByText("Nothing matches").waitFor();
  await search.fill("LogNet: Warning: UNetDriver::ProcessRemoteFunction: No owning connection for actor Door_C_2.");
  await page.getByRole("status").getByText("1 match").waitFor();
  await page.locator("dd a").first().click();
  await page.waitForURL("**/course/lessons/rpc-routing/");
}, { base: "/course/" });
