import assert from "node:assert/strict";
import { bitCount, browserTest, course, editorLine, press, retypeLine, settle } from "./harness.ts";

browserTest(
  "a condition decides who gets a property, and the bits in the packet",
  "lessons/conditions",
  async (page) => {
    const cell = (client: string) => page.locator(`[data-property="Pawn1.SpareAmmo"] [data-machine="${client}"]`);
    const packet = async () => {
      const [, route, bits] = (await page.locator(".packet-caption").innerText()).match(/(.*?)(\d+) bits/s)!;
      return { route, bits: Number(bits), fields: await page.locator(".field-table").innerText() };
    };

    const total = await bitCount(page);
    await cell("client2").click();
    assert.match(await page.locator(".cm-line.lit").innerText(), /SpareAmmo/);
    assert.match(await cell("client2").innerText(), /sent\s+90\s+40 bits/);
    const before = await packet();
    assert.match(before.route, /server → client2/);
    assert.match(before.fields, /SpareAmmo/);

    await retypeLine(page, "SpareAmmo", "DOREPLIFETIME_CONDITION(ASurvivor, SpareAmmo, COND_OwnerOnly);");
    assert.match(await cell("client1").innerText(), /sent\s+90\s+40 bits/);
    assert.match(await cell("client2").innerText(), /condition\s+≠\s+0\s+0 bits/);
    const after = await packet();
    assert.equal(after.route, before.route);
    assert.equal(after.bits, before.bits - 40);
    assert.doesNotMatch(after.fields, /SpareAmmo/);
    assert.ok(await bitCount(page) < total);
  },
);

browserTest("mending the validator keeps the client connected", "lessons/rpc-validation", async (page) => {
  const calls = page.getByRole("tabpanel", { name: "Calls" });
  await settle(page);
  await page.locator(".prediction").getByRole("button", { name: "disconnected" }).click();
  assert.match(await page.locator(".view-bar").innerText(), /client1 disconnected/);
  assert.match(await calls.innerText(), /MulticastPress failed validation.*closed connection.*client1 disconnected/s);

  await calls.getByRole("button", { name: "failed validation" }).click();
  assert.match(await page.locator(".cm-line.lit").innerText(), /MulticastPress_Validate/);
  await retypeLine(page, "return !HasAuthority()", "return Button != nullptr;");
  assert.equal(await editorLine(page, "!HasAuthority()").count(), 0);
  assert.doesNotMatch(await page.locator(".view-bar").innerText(), /disconnected/);
  assert.doesNotMatch(await calls.innerText(), /failed validation|disconnected/);
  assert.match(await page.locator(".current-stage summary").innerText(), /^Stage 2/);
});

browserTest("a lesson shows only its panes, and its buttons act in the world", "lessons/conditions", async (page) => {
  const { exercise } = course.lessons.find(({ id }) => id === "conditions")!;
  assert.ok(exercise.kind === "network");
  const join = exercise.actions.find(({ steps }) => steps.some(({ kind }) => kind === "join"))!;
  const total = await bitCount(page);
  const tabs = await page.getByRole("tab").evaluateAll((tabs) => tabs.map(({ id }) => id));
  assert.deepEqual(tabs, exercise.panes.filter((pane) => pane !== "console").map((pane) => `view-${pane}`));

  await press(page, join.label);
  assert.ok(await bitCount(page) > total);
  assert.ok(await page.getByRole("columnheader", { name: "client4" }).isVisible());
  await press(page, /^Remove: /);
  assert.equal(await bitCount(page), total);
});
