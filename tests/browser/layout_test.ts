import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible, assertNoSidewaysScroll, browserTest, press, settle } from "./harness.ts";
import { assertBecomes, assertCount, eventually } from "./waiting.ts";

const KEY = "replab:preferences";

async function boxOf(page: Page, id: string) {
  return (await page.locator(`#${id}`).boundingBox())!;
}

function separatorOf(page: Page, id: string) {
  return page.locator(`[role="separator"][aria-controls="${id}"]`);
}

function assertNear(read: () => Promise<number>, expected: number, message: string) {
  return eventually(async () => {
    const actual = await read();
    assert.ok(Math.abs(actual - expected) <= 1.5, `${message}: ${actual}, and expected ${expected}`);
  });
}

async function openScenario(page: Page) {
  await settle(page);
  const examples = page.getByRole("combobox", { name: "Example" });
  await examples.selectOption({ index: await examples.locator("option").count() - 1 });
  await page.locator(".workbench.scenario").waitFor();
}

/** Which way the edge of each pane moves to make it larger. */
const GROWS = {
  guide: [1, 0],
  editor: [1, 0],
  bits: [-1, 0],
  checks: [0, -1],
  outcome: [0, -1],
  classes: [0, -1],
} as const;
const LESSON_EDGES = ["guide", "checks", "bits", "outcome"] as const;
const PLAYGROUND_EDGES = ["editor", "bits", "outcome"] as const;

const LAYOUTS = [
  {
    name: "a serializer lesson",
    path: "lessons/net-serialize/",
    edges: LESSON_EDGES,
    panes: ["guide", "checks", "editor", "bits", "values", "received"],
  },
  {
    name: "a network lesson",
    path: "lessons/conditions/",
    edges: LESSON_EDGES,
    panes: ["guide", "checks", "editor", "bits", "outcome"],
  },
  {
    name: "a struct in the playground",
    path: "playground/",
    edges: PLAYGROUND_EDGES,
    panes: ["editor", "values", "fuzz", "bits", "outcome"],
  },
  {
    name: "a scenario in the playground",
    path: "playground/",
    open: openScenario,
    edges: PLAYGROUND_EDGES,
    panes: ["editor", "checks", "bits", "outcome"],
  },
  {
    name: "an audit in the playground",
    path: "playground/#example=Arena",
    edges: ["editor", "classes"] as const,
    panes: ["editor", "findings", "classes"],
  },
];

for (const { name, path, open, edges, panes } of LAYOUTS) {
  browserTest(`each edge of ${name} moves by pointer and keyboard, and is remembered`, path, async (page) => {
    await open?.(page);
    await settle(page);
    await assertCount(page.getByRole("separator"), edges.length);
    const sizeOf = (id: keyof typeof GROWS) => async () => (await boxOf(page, id))[GROWS[id][0] ? "width" : "height"];
    const first = await Promise.all(edges.map((id) => sizeOf(id)()));
    for (const [index, id] of edges.entries()) {
      const [dx, dy] = GROWS[id];
      const separator = separatorOf(page, id);
      const box = (await separator.boundingBox())!;
      const [x, y] = [box.x + box.width / 3, box.y + box.height / 3];
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + 50 * dx, y + 50 * dy, { steps: 3 });
      await page.mouse.up();
      await assertNear(sizeOf(id), first[index] + 50, `${id} after a drag`);

      const extent = dx ? 1440 : 900;
      await separator.press(dx > 0 ? "ArrowLeft" : dx < 0 ? "ArrowRight" : "ArrowDown");
      await assertNear(sizeOf(id), first[index] + 50 - extent / 50, `${id} after a key`);
      const spoken = async () => Number(await separator.getAttribute("aria-valuenow"));
      await assertNear(spoken, 100 * await sizeOf(id)() / extent, `the value of ${id}`);
    }
    const chosen = await Promise.all(edges.map((id) => sizeOf(id)()));
    await page.reload();
    await settle(page);
    for (const [index, id] of edges.entries()) await assertNear(sizeOf(id), chosen[index], `${id} after a reload`);

    await separatorOf(page, edges[0]).press("Enter");
    await assertNear(sizeOf(edges[0]), first[0], "after Enter");
    await separatorOf(page, edges.at(-1)!).dblclick();
    await assertNear(sizeOf(edges.at(-1)!), first[edges.length - 1], "after a double click");

    // At either limit, also in a window that then shrinks, every pane keeps some room.
    for (const key of ["Home", "End"]) {
      for (const id of edges) await separatorOf(page, id).press(key);
      for (const size of [{ width: 1100, height: 600 }, { width: 1440, height: 900 }]) {
        await page.setViewportSize(size);
        await assertNoSidewaysScroll(page);
        for (const id of panes) {
          const { width, height, y } = await boxOf(page, id);
          assert.ok(width >= 220 && height >= 79 && y + height <= size.height + 1, `${key}: ${id} ${width}x${height}`);
        }
      }
    }
    await press(page, "Settings");
    await press(page, "Default sizes");
    await page.reload();
    await settle(page);
    for (const [index, id] of edges.entries()) await assertNear(sizeOf(id), first[index], `${id} by default`);
  });

  browserTest(`each pane of ${name} is maximised and restored`, path, async (page) => {
    await open?.(page);
    await settle(page);
    const shown = async () => {
      const visible = await Promise.all(panes.map((id) => page.locator(`#${id}`).isVisible()));
      return panes.filter((_, index) => visible[index]);
    };
    const buttons = page.getByRole("button", { name: /^Maximise/ });
    await assertCount(buttons, panes.length);
    for (const [index, id] of panes.entries()) {
      const before = await boxOf(page, id);
      await buttons.nth(index).click();
      await assertBecomes(shown, [id]);
      await assertBecomes(() => boxOf(page, id), { x: 0, y: 44, width: 1440, height: 856 });
      if (index % 2 === 0) await page.keyboard.press("Escape");
      else await page.getByRole("button", { name: "Restore the panes" }).click();
      await assertBecomes(shown, panes);
      assert.deepEqual(await boxOf(page, id), before);
    }
    const kept = panes.includes("bits") ? "bits" : "findings";
    await page.getByRole("button", { name: `Maximise the ${kept}` }).click();
    await page.reload();
    await assertBecomes(shown, [kept]);
    await page.locator(".bit-row, .finding").first().waitFor();
    await assertAccessible(page);
    await page.setViewportSize({ width: 390, height: 844 });
    await assertBecomes(shown, panes);
  });
}

browserTest(
  "another lesson keeps the sizes, and opens with no pane maximised",
  "lessons/conditions/",
  async (page, root) => {
    await settle(page);
    await separatorOf(page, "guide").press("Home");
    await press(page, "Maximise the code");
    await page.locator(".cm-content").press("Escape");
    await assertBecomes(() => page.locator("#guide").isVisible(), false, "Escape only leaves the editor");
    await page.goto(`${root}lessons/stream-window/`);
    await settle(page);
    await page.locator(".is-due").waitFor();
    await assertNear(async () => (await boxOf(page, "guide")).width, 240, "the text");
  },
);

browserTest("a network lesson opens with 23 lines of code and 4 rows of bits", "lessons/conditions/", async (page) => {
  await settle(page);
  const rowsIn = async (box: string, row: string) => {
    const [outer, inner] = await Promise.all([box, row].map((it) => page.locator(it).first().boundingBox()));
    return outer!.height / inner!.height;
  };
  await eventually(async () => {
    assert.ok(await rowsIn(".cm-scroller", ".cm-line") >= 23);
    assert.ok(await rowsIn(".bit-grid", ".bit-row") >= 4);
  });
});

browserTest("the network settings stay in the window above the tallest views", "lessons/conditions/", async (page) => {
  await settle(page);
  await separatorOf(page, "outcome").press("End");
  await page.locator(".network-settings summary").click();
  const top = async () => (await page.locator(".settings-sheet").boundingBox())!.y;
  assert.ok(await top() >= 0);
  await page.getByRole("button", { name: "Maximise these views" }).click();
  if (!await page.locator(".settings-sheet").isVisible()) await page.locator(".network-settings summary").click();
  assert.ok(await top() >= 44);
});

browserTest("older and damaged preferences keep what can be read", "lessons/net-serialize/", async (page) => {
  await settle(page);
  const { width } = await boxOf(page, "guide");
  const look = { version: 1, theme: "dark", size: "projector" };
  const damaged = { panes: { "serializer-left": "wide", "serializer-right": -5 }, language: 7 };
  for (const stored of [look, { ...look, ...damaged, maximised: { "lessons/net-serialize": "fuzz" } }]) {
    await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, JSON.stringify(stored)]);
    await page.reload();
    await settle(page);
    await page.locator('html[data-theme="dark"][data-size="projector"]').waitFor();
    await assertNear(async () => (await boxOf(page, "guide")).width, width, "the text");
    await separatorOf(page, "bits").press("ArrowLeft");
    const { panes, theme, size, version } = await page.evaluate((key) => JSON.parse(localStorage[key]), KEY);
    assert.deepEqual([{ version, theme, size }, Object.keys(panes)], [look, ["serializer-right"]]);
  }
});

browserTest("the phone's strip leads to each pane, and adds nothing to the history", "", async (page, root) => {
  for (const path of ["lessons/conditions/", "playground/"]) {
    await page.goto(root + path);
    await settle(page);
    const links = await page.locator(".result-strip a").all();
    assert.equal(links.length, 5);
    for (const link of links.reverse()) {
      await link.tap();
      const id = (await link.getAttribute("href"))!.slice(1);
      await assertBecomes(() => page.evaluate(() => document.activeElement!.id), id);
      const { y } = await boxOf(page, id);
      assert.ok(y > -1 && y < 700, `${id} is at ${y}`);
    }
    assert.equal(page.url(), root + path);
    await page.goBack();
    assert.equal(page.url(), root);
  }
}, { viewport: { width: 390, height: 844 }, hasTouch: true });
