import assert from "node:assert/strict";
import { assertBitCount, bitCount, browserTest, course, editorLine, press, retypeLine, settle } from "./harness.ts";
import { assertBecomes, assertCount, assertNoText, assertText, eventually } from "./waiting.ts";

browserTest(
  "a condition decides who gets a property, and the bits in the packet",
  "lessons/conditions",
  async (page) => {
    const cell = (client: string) => page.locator(`[data-property="Pawn1.SpareAmmo"] [data-machine="${client}"]`);
    const packet = async () => {
      const [, route, bits] = (await page.locator(".packet-caption").innerText()).match(/(.*?)(\d+) bits/s)!;
      return { route, bits: Number(bits) };
    };

    const total = await bitCount(page);
    await cell("client2").click();
    await assertText(page.locator(".cm-line.lit"), /SpareAmmo/);
    await assertText(cell("client2"), /sent\s+90\s+40 bits/);
    await assertText(page.locator(".packet-caption"), /server → client2/);
    await assertText(page.locator(".field-table"), /SpareAmmo/);
    const before = await packet();

    await retypeLine(page, "SpareAmmo", "DOREPLIFETIME_CONDITION(ASurvivor, SpareAmmo, COND_OwnerOnly);");
    await assertText(cell("client1"), /sent\s+90\s+40 bits/);
    await assertText(cell("client2"), /condition\s+≠\s+0\s+0 bits/);
    await assertBecomes(packet, { route: before.route, bits: before.bits - 40 });
    await assertNoText(page.locator(".field-table"), /SpareAmmo/);
    await eventually(async () => assert.ok(await bitCount(page) < total));
  },
);

browserTest("mending the validator keeps the client connected", "lessons/rpc-validation", async (page) => {
  const calls = page.getByRole("tabpanel", { name: "Calls" });
  await settle(page);
  await page.locator(".prediction").getByRole("button", { name: "disconnected" }).click();
  await assertText(page.locator(".view-bar"), /client1 disconnected/);
  await assertText(calls, /MulticastPress failed validation.*closed connection.*client1 disconnected/s);

  await calls.getByRole("button", { name: "failed validation" }).click();
  await assertText(page.locator(".cm-line.lit"), /MulticastPress_Validate/);
  await retypeLine(page, "return !HasAuthority()", "return Button != nullptr;");
  await assertCount(editorLine(page, "!HasAuthority()"), 0);
  await assertNoText(page.locator(".view-bar"), /disconnected/);
  await assertNoText(calls, /failed validation|disconnected/);
  await assertText(page.locator(".current-stage summary"), /^Stage 2/);
});

browserTest("a lesson shows only its panes, and its buttons act in the world", "lessons/conditions", async (page) => {
  const { exercise } = course.lessons.find(({ id }) => id === "conditions")!;
  assert.ok(exercise.kind === "network");
  const join = exercise.actions.find(({ steps }) => steps.some(({ kind }) => kind === "join"))!;
  const total = await bitCount(page);
  const tabs = () => page.getByRole("tab").evaluateAll((tabs) => tabs.map(({ id }) => id));
  await assertBecomes(tabs, exercise.panes.filter((pane) => pane !== "console").map((pane) => `view-${pane}`));

  await press(page, join.label);
  await eventually(async () => assert.ok(await bitCount(page) > total));
  await page.getByRole("columnheader", { name: "client4" }).waitFor();
  await press(page, /^Remove: /);
  await assertBitCount(page, total);
});
