import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { encodeShare } from "../../client/share/share_link.ts";
import { loadExamples } from "../../tools/site/examples.ts";
import { actorClass } from "../scenarios.ts";
import {
  assertAccessible,
  assertNoSidewaysScroll,
  bitCount,
  browserTest,
  press,
  retypeLine,
  settle,
} from "./harness.ts";

const filesOf = (id: string) => loadExamples().find((example) => example.id === id)!.workspace.files;
const VAULT = `playground/${encodeShare({ files: filesOf("vault.yaml") })}`;
const DRONE = `playground/${encodeShare({ files: filesOf("drone.yaml") })}`;

const view = (page: Page) => page.getByRole("tabpanel");
const time = (page: Page) => page.getByTestId("time").innerText();
const score = (page: Page) => page.locator("#checks .pane-bar .badge").innerText();
const scrubber = (page: Page) => page.getByRole("slider", { name: "Time cursor" });
const cell = (page: Page, object: string, member: string, machine: string) =>
  page.locator(`[data-object="${object}"] [data-member="${member}"] [data-machine="${machine}"]`);

async function open(page: Page, tab: string) {
  await settle(page);
  await page.getByRole("tab", { name: tab }).click();
}

async function seek(page: Page, ticks: number) {
  await scrubber(page).press("Home");
  for (let tick = 0; tick < ticks; tick++) await page.keyboard.press("ArrowRight");
}

browserTest("a packet is picked on the timeline and dropped, and the sliders replay the run", VAULT, async (page) => {
  await open(page, "Packets");
  const [total, heading] = [await bitCount(page), page.locator(".packet-heading")];
  assert.equal(await view(page).getByRole("slider").count(), 4);
  const lane = page.getByRole("slider", { name: "server → client2" });
  const size = await page.locator(".lanes g").nth(2).locator("text").last().boundingBox();
  await lane.click({ position: { x: size!.x + size!.width / 2 - (await lane.boundingBox())!.x, y: 20 } });
  assert.match(await heading.innerText(), /server → client2.*Sent at 500 ms · arrives at 550 ms · acked at \d+ ms/s);
  assert.match((await lane.getAttribute("aria-valuetext"))!, /Door.MulticastCreak/);
  assert.equal(await time(page), "500 ms");
  assert.equal(await page.locator(".lanes .ack-flight").count(), 1);

  await press(page, "Drop");
  assert.match(await heading.innerText(), /✕ lost · reported lost at/);
  assert.ok(await page.locator(".lanes g").nth(2).locator(".lost-marks").getAttribute("d"));
  assert.equal(await score(page), "4 of 5 hold");
  await open(page, "Calls");
  assert.match(await view(page).innerText(), /MulticastCreak lost\s+on server\s+To client2.*It is unreliable/);
  await press(page, /^Remove: Drop packet \d+, server → client2/);
  assert.deepEqual([await bitCount(page), await score(page)], [total, "5 of 5 hold"]);

  await page.locator(".network-settings summary").click();
  await page.getByRole("slider", { name: "Latency" }).fill("100");
  await settle(page);
  const [sent, arrives] = (await page.locator(".packet-fate").innerText()).match(/\d+/g)!.map(Number);
  assert.equal(arrives - sent, 100);
  await page.getByRole("slider", { name: "Jitter" }).fill("50");
  await page.getByRole("slider", { name: "Loss" }).fill("0.5");
  const losses = async (seed: string) => {
    await page.getByLabel("Seed").fill(seed);
    await settle(page);
    return await page.locator(".scrubber .lost-marks").first().getAttribute("d");
  };
  const [first, second] = [await losses("2"), await losses("3")];
  assert.ok(first && first !== second);
  assert.equal(await losses("2"), first);
  await press(page, "Back to the scenario's");
  assert.equal(await bitCount(page), total);
});

browserTest("the machines follow the cursor, say why, and share one selection with the code", VAULT, async (page) => {
  await open(page, "Machines");
  assert.match(await cell(page, "Door", "Code", "client2").innerText(), /≠\s+0\s+for 1,100 ms/);
  await cell(page, "Door", "Code", "client2").click();
  assert.match(await page.locator(".answer").innerText(), /Door.Code on client2: COND_OwnerOnly.*VaultDoor.cpp:\d+/);
  assert.match(await page.locator(".cm-line.lit").innerText(), /DOREPLIFETIME_CONDITION/);
  assert.match(await page.locator(".cost-gutter").innerText(), /40 bits/);

  await seek(page, 2);
  await cell(page, "Door", "Code", "client1").click();
  assert.match(await page.locator(".answer").innerText(), /on its way/);
  assert.match(await page.locator(".field-table .lit").last().innerText(), /Code\s+\d+\s+40\s+4711/);
  assert.match((await page.locator(".segment.lit").allInnerTexts()).join(), /Code/);
  await press(page, "Step forward one tick");
  assert.equal(await cell(page, "Door", "Code", "client1").innerText(), "4711");
  await press(page, "Step back one tick");
  assert.match(await cell(page, "Door", "Code", "client1").innerText(), /≠/);

  await page.getByLabel("Playback speed").selectOption("4");
  await press(page, "Play");
  await page.getByTestId("time").getByText("1,100 ms").waitFor();
  await page.getByLabel("Playback speed").selectOption("0.1");
  await scrubber(page).evaluate(async (slider) => {
    slider.dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
    await new Promise(requestAnimationFrame);
    slider.dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
  });
  assert.equal(await time(page), "0 ms");
  assert.ok(await page.getByRole("button", { name: "Play", exact: true }).isVisible());
  const { x, y, width } = (await scrubber(page).boundingBox())!;
  await page.mouse.move(x + width - 2, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.3, y + 5);
  await page.mouse.up();
  assert.equal(await cell(page, "Door", "bOpen", "server").innerText(), "false");
});

browserTest("the tree folds headers away, and an edit marks the bits that it changed", VAULT, async (page) => {
  await settle(page);
  await seek(page, 1);
  const tree = page.locator(".field-table tbody");
  assert.match(await tree.innerText(), /^\s*Door.*bunch\s+Door.*object\s+Code\s+\d+\s+40\s+4711\s*$/s);
  await page.getByLabel(/^Headers/).check();
  assert.match(await tree.innerText(), /Packet.Sequence.*Bunch.Channel.*Handle/s);
  await tree.getByRole("button", { name: "Door" }).first().click();
  assert.doesNotMatch(await tree.innerText(), /Bunch.Channel/);
  assert.equal(await page.locator(".digits mark").count(), 0);

  await page.getByRole("button", { name: "vault.yaml", exact: true }).click();
  await page.locator(".cm-line", { hasText: "Door->Code = 4711;" }).getByText("4711").click({
    position: { x: 2, y: 5 },
  });
  await page.keyboard.press("Home");
  await page.keyboard.press("Shift+End");
  await page.keyboard.insertText('- { on: server, do: "Door->Code = 4708;" }');
  await settle(page);
  assert.deepEqual(await page.locator(".digits mark").allInnerTexts(), ["00"]);
});

browserTest("the console acts on one machine, and a bad line leaves the run alone", VAULT, async (page) => {
  await open(page, "Machines");
  const total = await bitCount(page);
  const run = async (code: string) => {
    await page.getByLabel("C++ statement").fill(code);
    await page.keyboard.press("Enter");
  };
  await run("Door->Cod = 1;");
  assert.match(await page.locator(".console").getByRole("alert").innerText(), /^Not run: .*Cod/);
  assert.equal(await page.locator(".workbench.stale, .interventions").count(), 0);
  assert.equal(await bitCount(page), total);
  assert.equal(await page.getByLabel("C++ statement").inputValue(), "Door->Cod = 1;");

  await page.getByLabel("Machine to run it on").selectOption("client2");
  await run("Door->CreaksHeard = 99;");
  await cell(page, "Door", "CreaksHeard", "client2").getByText("99").waitFor();
  assert.equal(await cell(page, "Door", "CreaksHeard", "client1").innerText(), "1");
  assert.match(await page.locator(".interventions").innerText(), /client2 at 1,100 ms: Door->CreaksHeard = 99;/);
  await page.keyboard.press("ArrowUp");
  assert.equal(await page.getByLabel("C++ statement").inputValue(), "Door->CreaksHeard = 99;");
  await press(page, /^Remove: client2/);
  assert.equal(await bitCount(page), total);
});

browserTest("maps show trails, ranges and what is missing, and the charts follow an edit", DRONE, async (page) => {
  await open(page, "Map");
  const map = (machine: string) => page.locator(`figure[data-machine="${machine}"]`);
  assert.match(await map("client1").innerText(), /Drone is [\d.]+ c?m off/);
  assert.match(await map("client2").innerText(), /Drone not here/);
  const trail = async () => (await map("server").locator(".trail").first().getAttribute("d"))!.length;
  const whole = await trail();
  assert.ok(await map("server").locator(".range").getAttribute("d"));
  await seek(page, 3);
  assert.ok(await trail() < whole / 10);
  assert.doesNotMatch(await map("client2").innerText(), /not here/);
  await page.getByLabel("Actor to follow").selectOption("Drone");
  assert.match(await map("server").innerText(), /Drone at 2,\d{3}, \d+, 0/);

  await open(page, "Bandwidth");
  await page.getByLabel("Sent to").selectOption("client1");
  const movement = async () =>
    Number(
      (await view(page).getByRole("row", { name: "ReplicatedMovement" }).locator("td").first().innerText()).replace(
        ",",
        "",
      ),
    );
  const before = await movement();
  await press(page, "Drone.cpp");
  await retypeLine(page, "SetNetUpdateFrequency", "SetNetUpdateFrequency(30.f);");
  assert.equal(Math.round(await movement() / before), 3);
  assert.equal(await score(page), "2 of 3 hold");
  await open(page, "Server work");
  assert.match(
    await page.locator('[data-measure="actorsConsidered"]').innerText(),
    /[\d,]+ actors considered was [\d,]+/,
  );
});

const CROWD = [
  {
    name: "Crate.h",
    text: actorClass("ACrate", "UPROPERTY(Replicated) int32 Load = 0;", "DOREPLIFETIME(ACrate, Load);"),
  },
  {
    name: "crowd.yaml",
    text: `sources: [Crate.h]
clients: 1
actors: [{ name: Crate, class: ACrate, count: 1000 }]
steps: [{ on: server, do: "Crate900->Load = 5;" }, { waitMs: 200 }, { on: server, do: "Crate900->Load = 6;" }, { waitMs: 200 }]`,
  },
];

browserTest(
  "a thousand actors stay a small page, with details on demand",
  `playground/${encodeShare({ files: CROWD })}`,
  async (page) => {
    await open(page, "Map");
    assert.match(await view(page).innerText(), /1,001 actors/);
    assert.ok(await page.locator(".maps *").count() < 100);
    await open(page, "Machines");
    assert.equal(await page.locator("[data-object]").first().getAttribute("data-object"), "Crate900");
    assert.equal(await page.locator("[data-object]").count(), 40);

    await seek(page, 5);
    await cell(page, "Crate900", "Load", "client1").getByText("5").click();
    await page.locator(".answer").getByText("Its latest value has been sent.").waitFor();
    await page.locator(".field-table").getByRole("row", { name: /^Load \d+ 40 5$/ }).waitFor();
    await page.getByLabel("Find an object").fill("crate77");
    assert.equal(await page.locator("[data-object]").count(), 11);
  },
);

browserTest("the keyboard reaches every view, which axe passes and a phone fits", VAULT, async (page) => {
  await open(page, "Packets");
  await page.getByRole("slider", { name: "client1 → server" }).press("End");
  await page.keyboard.press("Delete");
  await open(page, "Machines");
  await cell(page, "Door", "Code", "client2").getByRole("button").press("Enter");
  await seek(page, 13);
  const count = await page.getByRole("tab").count();
  for (const [colorScheme, width] of [["light", 1440], ["dark", 390]] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 844 });
    const seen = new Set();
    for (let tab = 0; tab < count; tab++) {
      await page.getByRole("tab", { selected: true }).press("ArrowRight");
      seen.add(await view(page).getAttribute("aria-labelledby"));
      await assertAccessible(page);
      await assertNoSidewaysScroll(page);
    }
    assert.equal(seen.size, 8);
  }
  await page.locator(".network-settings summary").press("Enter");
  await assertAccessible(page);
  await assertNoSidewaysScroll(page);
});
