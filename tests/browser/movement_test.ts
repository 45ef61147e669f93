import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { stringify } from "yaml";
import { encodeShare } from "../../client/share/share_link.ts";
import { on } from "../scenarios.ts";
import { sprinter } from "../sprinter.ts";
import { assertAccessible, assertNoSidewaysScroll, browserTest, press, settle } from "./harness.ts";
import { assertBecomes, assertCount, assertText, eventually } from "./waiting.ts";

const linkTo = (data: object) => `playground/${encodeShare({ files: [{ name: "run.yaml", text: stringify(data) }] })}`;
const SHOT = `const FVector From = Pawn1->GetActorLocation(), Way(0, 500, 0);
  FMath::LineBoxIntersection(FBox::BuildAABB(From + Way / 5, FVector(20)), From, From + Way, Way);`;
const options = (page: Page) => page.getByRole("listbox").getByRole("option");
const mark = (page: Page, machine: string, name: string) => page.locator(`[data-machine="${machine}"] path.${name}`);

browserTest(
  "a correction is picked in the list, on the chart and on the map, and shows both sides and its bits",
  linkTo(sprinter(undefined, on("server", SHOT), { waitMs: 34 })),
  async (page) => {
    const inspector = page.locator(".correction-inspector");
    await settle(page);
    await assertText(inspector, /GetMaxSpeed\(\) gave 900 on the client and 600 on the server/);
    await assertText(inspector.locator("tr.differs").last(), /MaxWalkSpeed.*900\s*600/s);

    await page.getByRole("listbox").press("ArrowDown");
    await assertBecomes(() => options(page).nth(1).getAttribute("aria-selected"), "true");
    await assertText(page.locator("#bits .field-table .lit").first(), /ServerMovePacked/);
    await press(page, "The correction's bits");
    await assertText(page.locator("#bits .field-table .lit").first(), /ClientMoveResponsePacked/);
    await assertAccessible(page);

    const strip = page.locator(".correction-marks");
    await strip.click({ position: { x: (await strip.boundingBox())!.width - 4, y: 5 } });
    await assertBecomes(() => options(page).last().getAttribute("aria-selected"), "true");

    await page.getByRole("slider", { name: "Time cursor" }).press("End");
    await page.getByRole("tab", { name: "Map" }).click();
    for (const name of ["shot", "tested", "hit"]) {
      await assertBecomes(() => mark(page, "server", name).getAttribute("d"), /^M/);
    }
    await assertCount(mark(page, "client1", "shot"), 0);
    await assertBecomes(() => mark(page, "client1", "original").getAttribute("d"), /^M/);
    const arrows = (await mark(page, "client1", "correction.earlier").boundingBox())!;
    const map = (await page.locator('[data-machine="client1"] .machine-map').boundingBox())!;
    await page.mouse.click(Math.max(arrows.x, map.x) + 15, arrows.y + arrows.height / 2);
    const time = /at ([\d,]+ ms)/.exec(await assertText(page.locator(".map-correction"), /GetMaxSpeed/))![1];
    await press(page, "Compare both sides");
    await assertText(page.getByRole("listbox").getByRole("option", { selected: true }), new RegExp(time));
    await assertBecomes(() => options(page).last().getAttribute("aria-selected"), "false");

    await page.setViewportSize({ width: 390, height: 844 });
    await assertNoSidewaysScroll(page);
    await page.getByRole("tab", { name: "Calls" }).click();
    await assertText(page.getByRole("tabpanel"), /No other RPC was called/);
    await page.getByLabel(/Include the constant calls/).check();
    await eventually(async () => assert.ok(await page.locator(".sequence li").count() > 100));
  },
);

browserTest(
  "a large run fetches the labels of a corrected move",
  linkTo({ ...sprinter(), actors: [{ name: "Rock", class: "AActor", count: 100 }] }),
  async (page) => {
    await settle(page);
    await options(page).nth(3).click();
    await assertText(page.locator("#bits .field-table .lit").first(), /ServerMovePacked/);
    await assertText(page.locator("#bits .field-table"), /TimeStamp/);
  },
);
