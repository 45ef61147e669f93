import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { encodeShare, type Shared } from "../../client/share/share_link.ts";
import { browserTest, course, press, settle } from "./harness.ts";
import { assertCount, assertText } from "./waiting.ts";

const lessonOf = (id: string) => course.lessons.find((lesson) => lesson.id === id)!;
const cell = (page: Page, property: string) => page.locator(`[data-property="${property}"] [data-machine="client1"]`);
const answer = (page: Page) => page.locator(".answer");

function link(id: string, shared: Partial<Shared>) {
  return `lessons/${id}/${encodeShare({ files: lessonOf(id).files, ...shared })}`;
}

/** A lesson's solution with one mistake put in. */
function mistaken(id: string, from: RegExp, to: string) {
  const { solution } = lessonOf(id);
  assert.ok(solution.some(({ text }) => from.test(text)));
  return link(id, { files: solution.map(({ name, text }) => ({ name, text: text.replace(from, to) })) });
}

async function ask(page: Page, property: string) {
  await settle(page);
  await page.getByRole("tab", { name: "Who gets what" }).click();
  await cell(page, property).click();
}

async function assertLinksTo(page: Page, line: RegExp) {
  await answer(page).getByRole("button", { name: /\.cpp:\d+$/ }).click();
  await assertText(page.locator(".cm-line.lit"), line);
}

browserTest(
  "a fast array that was changed before its flush links to the flush",
  mistaken("dormancy", /(FlushNetDormancy\(\);)(\s+)(Traps.Add\(Damage\);)/, "$3$2$1"),
  async (page) => {
    await ask(page, "Wall2.Traps");
    await assertText(answer(page), /changed before Wall2 was flushed.*Wall.cpp:22/);
    await assertLinksTo(page, /FlushNetDormancy/);
  },
);

browserTest(
  "a struct that lacks a lost member is not green, and links to the lost packet",
  link("atomic-structs", { cursorMs: 200 }),
  async (page) => {
    await ask(page, "Pawn1.Weapon");
    await assertText(page.getByTestId("time"), "200 ms");
    await assertText(cell(page, "Pawn1.Weapon"), /lost/);
    await assertCount(cell(page, "Pawn1.Weapon").locator(".good"), 0);
    await assertText(answer(page), /the packet that left at 33 ms was lost by the scenario's drop step/);
    await press(page, "Show the packet");
    await assertText(page.locator(".packet-fate"), /Sent at 33 ms.*lost/);
  },
);

browserTest("a channel's opening that the user drops is lost by their drop", link("relevancy", {}), async (page) => {
  await ask(page, "Medkits.Count");
  await press(page, "Show the packet");
  await assertText(page.locator(".field-table"), /Medkits/);
  await press(page, "Drop");
  await assertText(answer(page), /The opening of its channel was lost.*by your drop/);
  await assertText(cell(page, "Medkits.Count"), /lost/);
});

browserTest(
  "an actor that is destroyed later keeps its row, and the reason that it had then",
  link("relevancy", { cursorMs: 6000, experiment: { interventions: [{ kind: "action", action: 0, atMs: 7500 }] } }),
  async (page) => {
    await ask(page, "Medkits.Count");
    await assertText(page.getByTestId("time"), "6,000 ms");
    await assertText(answer(page), /Medkits is not sent here, as it is beyond its cull distance/);
    await page.getByRole("slider", { name: "Time cursor" }).press("End");
    await assertText(answer(page), /The server has destroyed Medkits/);
  },
);

browserTest(
  "a change that was not marked dirty links to the write",
  mistaken("push-model", /(Health = 100 \* Tier;)\s+MARK.*/, "$1"),
  async (page) => {
    await ask(page, "Wall2.Health");
    await assertText(answer(page), /not marked dirty for the push model/);
    await assertLinksTo(page, /Health = 100 \* Tier;/);
  },
);
