import assert from "node:assert/strict";
import { bitCount, browserTest, editorLine, retypeLine } from "./harness.ts";

browserTest(
  "a condition decides who gets a property, and the bits in the packet",
  "lessons/conditions",
  async (page) => {
    const cell = (client: string) =>
      page.locator(".property-grid tr", { hasText: "Pawn1.SpareAmmo" }).locator(`[data-client="${client}"]`);
    const ammoOn = (machine: string) =>
      page.getByRole("region", { name: machine }).locator(".object", { hasText: "Pawn1" })
        .getByRole("button", { name: "SpareAmmo" }).innerText();
    const packet = async () => {
      const [, route, bits] = (await page.locator(".packet-caption").innerText()).match(/(.*?)(\d+) bits/s)!;
      return { route, bits: Number(bits), fields: await page.locator(".field-table").innerText() };
    };

    const total = await bitCount(page);
    await cell("client2").click();
    assert.match(await page.locator(".cm-line.lit").innerText(), /SpareAmmo/);
    assert.match(await cell("client2").innerText(), /current 40 bits/);
    assert.match(await ammoOn("client2"), /\b90$/);
    const before = await packet();
    assert.match(before.route, /server → client2/);
    assert.match(before.fields, /SpareAmmo/);

    await retypeLine(page, "SpareAmmo", "DOREPLIFETIME_CONDITION(ASurvivor, SpareAmmo, COND_OwnerOnly);");
    assert.match(await cell("client1").innerText(), /current 40 bits/);
    assert.match(await cell("client2").innerText(), /withheld 0 bits/);
    assert.match(await ammoOn("client1"), /\b90$/);
    assert.match(await ammoOn("client2"), /≠ 0$/);
    const after = await packet();
    assert.equal(after.route, before.route);
    assert.equal(after.bits, before.bits - 40);
    assert.doesNotMatch(after.fields, /SpareAmmo/);
    assert.ok(await bitCount(page) < total);
  },
);

browserTest("mending the validator keeps the client connected", "lessons/rpc-validation", async (page) => {
  const client = page.getByRole("region", { name: "client1" }).locator("h3 .badge");
  const log = page.getByRole("region", { name: "Log" });
  assert.ok(await bitCount(page) > 0);
  await page.locator(".prediction").getByRole("button", { name: "disconnected" }).click();
  assert.ok(await page.getByText("You predicted it").isVisible());
  assert.equal(await client.innerText(), "disconnected");
  assert.match(await log.innerText(), /MulticastPress_Validate/);

  await page.getByRole("button", { name: /^Hint/ }).click();
  assert.equal(await page.locator(".hint").count(), 1);

  await retypeLine(page, "return !HasAuthority()", "return Button != nullptr;");
  assert.equal(await editorLine(page, "!HasAuthority()").count(), 0);
  assert.equal(await client.innerText(), "connected");
  assert.doesNotMatch(await log.innerText(), /MulticastPress_Validate/);
  assert.match(await page.locator(".current-stage summary").innerText(), /^Stage 2/);
});
