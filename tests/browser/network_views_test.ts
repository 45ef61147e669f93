import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { encodeShare } from "../../client/share/share_link.ts";
import { loadExamples } from "../../tools/site/examples.ts";
import { actorClass } from "../scenarios.ts";
import {
  assertAccessible,
  assertBitCount,
  assertNoSidewaysScroll,
  bitCount,
  browserTest,
  press,
  retypeLine,
  settle,
} from "./harness.ts";
import { assertBecomes, assertCount, assertNoText, assertText, assertValue, eventually } from "./waiting.ts";

const filesOf = (id: string) => loadExamples().find((example) => example.id === id)!.workspace.files;
const VAULT = `playground/${encodeShare({ files: filesOf("vault.yaml") })}`;
const DRONE = `playground/${encodeShare({ files: filesOf("drone.yaml") })}`;

const view = (page: Page) => page.getByRole("tabpanel");
const time = (page: Page) => page.getByTestId("time");
const score = (page: Page) => page.locator("#checks .pane-bar .badge");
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
  const total = await bitCount(page);
  const heading = page.locator(".packet-heading");
  await assertCount(view(page).getByRole("slider"), 4);
  const lane = page.getByRole("slider", { name: "server → client2" });
  const size = await page.locator(".lanes g").nth(2).locator("text").last().boundingBox();
  await lane.click({ position: { x: size!.x + size!.width / 2 - (await lane.boundingBox())!.x, y: 20 } });
  await assertText(heading, /server → client2.*Sent at 500 ms · arrives at 550 ms · acked at \d+ ms/s);
  await assertBecomes(() => lane.getAttribute("aria-valuetext"), /Door.MulticastCreak/);
  await assertText(time(page), "500 ms");
  await assertCount(page.locator(".lanes .ack-flight"), 1);

  await press(page, "Drop");
  await assertText(heading, /✕ lost · reported lost at/);
  await eventually(async () =>
    assert.ok(await page.locator(".lanes g").nth(2).locator(".lost-marks").getAttribute("d"))
  );
  await assertText(score(page), "4 of 5 hold");
  await open(page, "Calls");
  await assertText(view(page), /MulticastCreak lost\s+on server\s+To client2.*It is unreliable/);
  await press(page, /^Remove: Drop packet \d+, server → client2/);
  await assertBitCount(page, total);
  await assertText(score(page), "5 of 5 hold");

  await page.locator(".network-settings summary").click();
  await page.getByRole("slider", { name: "Latency" }).fill("100");
  await settle(page);
  await eventually(async () => {
    const [sent, arrives] = (await page.locator(".packet-fate").innerText()).match(/\d+/g)!.map(Number);
    assert.equal(arrives - sent, 100);
  });
  await page.getByRole("slider", { name: "Jitter" }).fill("50");
  await page.getByRole("slider", { name: "Loss" }).fill("0.5");
  const losses = async (seed: string) => {
    await page.getByLabel("Seed").fill(seed);
    await settle(page);
    return await page.locator(".scrubber .lost-marks").first().getAttribute("d");
  };
  const first = await assertBecomes(() => losses("2"), /\d/);
  await eventually(async () => assert.notEqual(await losses("3"), first));
  await assertBecomes(() => losses("2"), first);
  await press(page, "Back to the scenario's");
  await assertBitCount(page, total);
});

browserTest("the machines follow the cursor, say why, and share one selection with the code", VAULT, async (page) => {
  await open(page, "Machines");
  await assertText(cell(page, "Door", "Code", "client2"), /≠\s+0\s+for 1,100 ms/);
  await cell(page, "Door", "Code", "client2").click();
  await assertText(page.locator(".answer"), /Door.Code on client2: COND_OwnerOnly.*VaultDoor.cpp:\d+/);
  await assertText(page.locator(".cm-line.lit"), /DOREPLIFETIME_CONDITION/);
  await assertText(page.locator(".cost-gutter"), /40 bits/);

  await seek(page, 2);
  await cell(page, "Door", "Code", "client1").click();
  await assertText(page.locator(".answer"), /on its way/);
  await assertText(page.locator(".field-table .lit").last(), /Code\s+\d+\s+40\s+4711/);
  await assertBecomes(() => page.locator(".segment.lit").allInnerTexts(), /Code/);
  await press(page, "Step forward one tick");
  await assertText(cell(page, "Door", "Code", "client1"), "4711");
  await press(page, "Step back one tick");
  await assertText(cell(page, "Door", "Code", "client1"), /≠/);

  await page.getByLabel("Playback speed").selectOption("4");
  await press(page, "Play");
  await page.getByTestId("time").getByText("1,100 ms").waitFor();
  await page.getByLabel("Playback speed").selectOption("0.1");
  await scrubber(page).evaluate(async (slider) => {
    slider.dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
    await new Promise(requestAnimationFrame);
    slider.dispatchEvent(new KeyboardEvent("keydown", { key: " " }));
  });
  await assertText(time(page), "0 ms");
  await page.getByRole("button", { name: "Play", exact: true }).waitFor();
  const { x, y, width } = (await scrubber(page).boundingBox())!;
  await page.mouse.move(x + width - 2, y + 5);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.3, y + 5);
  await page.mouse.up();
  await assertText(cell(page, "Door", "bOpen", "server"), "false");
});

browserTest("the tree folds headers away, and an edit marks the bits that it changed", VAULT, async (page) => {
  await settle(page);
  await seek(page, 1);
  const tree = page.locator(".field-table tbody");
  await assertText(tree, /^\s*Door.*bunch\s+Door.*object\s+Code\s+\d+\s+40\s+4711\s*$/s);
  await page.getByLabel(/^Headers/).check();
  await assertText(tree, /Packet.Sequence.*Bunch.Channel.*Handle/s);
  await tree.getByRole("button", { name: "Door" }).first().click();
  await assertNoText(tree, /Bunch.Channel/);
  await assertCount(page.locator(".digits mark"), 0);

  await page.getByRole("button", { name: "vault.yaml", exact: true }).click();
  await page.locator(".cm-line", { hasText: "Door->Code = 4711;" }).getByText("4711").click({
    position: { x: 2, y: 5 },
  });
  await page.keyboard.press("Home");
  await page.keyboard.press("Shift+End");
  await page.keyboard.insertText('- { on: server, do: "Door->Code = 4708;" }');
  await settle(page);
  await assertBecomes(() => page.locator(".digits mark").allInnerTexts(), ["00"]);
});

browserTest("the console acts on one machine, and a bad line leaves the run alone", VAULT, async (page) => {
  await open(page, "Machines");
  const total = await bitCount(page);
  const run = async (code: string) => {
    await page.getByLabel("C++ statement").fill(code);
    await page.keyboard.press("Enter");
  };
  await run("Door->Cod = 1;");
  await assertText(page.locator(".console").getByRole("alert"), /^Not run: .*Cod/);
  await assertCount(page.locator(".workbench.stale, .interventions"), 0);
  await assertBitCount(page, total);
  await assertValue(page.getByLabel("C++ statement"), "Door->Cod = 1;");

  await page.getByLabel("Machine to run it on").selectOption("client2");
  await run("Door->CreaksHeard = 99;");
  await cell(page, "Door", "CreaksHeard", "client2").getByText("99").waitFor();
  await assertText(cell(page, "Door", "CreaksHeard", "client1"), "1");
  await assertText(page.locator(".interventions"), /client2 at 1,100 ms: Door->CreaksHeard = 99;/);
  await page.keyboard.press("ArrowUp");
  await assertValue(page.getByLabel("C++ statement"), "Door->CreaksHeard = 99;");
  await press(page, /^Remove: client2/);
  await assertBitCount(page, total);
});

browserTest("maps show trails, ranges and what is missing, and the charts follow an edit", DRONE, async (page) => {
  await open(page, "Map");
  const map = (machine: string) => page.locator(`figure[data-machine="${machine}"]`);
  await assertText(map("client1"), /Drone is [\d.]+ c?m off/);
  await assertText(map("client2"), /Drone not here/);
  const trail = async () => (await map("server").locator(".trail").first().getAttribute("d"))!.length;
  const whole = await trail();
  await eventually(async () => assert.ok(await map("server").locator(".range").getAttribute("d")));
  await seek(page, 3);
  await eventually(async () => assert.ok(await trail() < whole / 10));
  await assertNoText(map("client2"), /not here/);
  await page.getByLabel("Actor to follow").selectOption("Drone");
  await assertText(map("server"), /Drone at 2,\d{3}, \d+, 0/);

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
  await eventually(async () => assert.equal(Math.round(await movement() / before), 2));
  await assertText(score(page), "2 of 3 hold");
  await open(page, "Server work");
  await assertText(page.locator('[data-measure="actorsConsidered"]'), /[\d,]+ actors considered was [\d,]+/);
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
    await assertText(view(page), /1,001 actors/);
    await eventually(async () => assert.ok(await page.locator(".maps *").count() < 100));
    await open(page, "Machines");
    await assertBecomes(() => page.locator("[data-object]").first().getAttribute("data-object"), "Crate900");
    await assertCount(page.locator("[data-object]"), 40);

    await seek(page, 5);
    await cell(page, "Crate900", "Load", "client1").getByText("5").click();
    await page.locator(".answer").getByText("Its latest value has been sent.").waitFor();
    await page.locator(".field-table").getByRole("row", { name: /^Load \d+ 40 5$/ }).waitFor();
    await page.getByLabel("Find an object").fill("crate77");
    await assertCount(page.locator("[data-object]"), 11);
  },
);

browserTest("the keyboard reaches every view, which axe passes and a phone fits", VAULT, async (page) => {
  await open(page, "Packets");
  await page.getByRole("slider", { name: "client1 → server" }).press("End");
  await page.keyboard.press("Delete");
  await open(page, "Machines");
  await cell(page, "Door", "Code", "client2").getByRole("button").press("Enter");
  await seek(page, 13);
  const count = await assertCount(page.getByRole("tab"), 10);
  for (const [colorScheme, width] of [["light", 1440], ["dark", 390]] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 844 });
    const seen = new Set();
    for (let tab = 0; tab < count; tab++) {
      await page.getByRole("tab", { selected: true }).press("ArrowRight");
      await eventually(async () => {
        const shown = await view(page).getAttribute("aria-labelledby");
        assert.ok(!seen.has(shown), `${shown} is shown again`);
        seen.add(shown);
      });
      await assertAccessible(page);
      await assertNoSidewaysScroll(page);
    }
  }
  await page.locator(".network-settings summary").press("Enter");
  await assertAccessible(page);
  await assertNoSidewaysScroll(page);
});

const UNEQUAL_RATES = `playground/${
  encodeShare({
    files: filesOf("drone.yaml").map((file) =>
      file.name === "drone.yaml" ? { ...file, text: `${file.text}frameRate: { server: 20, client1: 100 }\n` } : file
    ),
  })
}`;

browserTest("machines show their frame rates, and the cursor steps by the next frame", UNEQUAL_RATES, async (page) => {
  await open(page, "Machines");
  await assertText(view(page), /server.*20 Hz.*client1.*100 Hz/s);
  await seek(page, 2);
  await assertText(time(page), "20 ms");
  for (const tab of ["Packets", "Bandwidth", "Map"]) {
    await open(page, tab);
    await assertNoSidewaysScroll(page);
  }
});

browserTest("in a large run, an edit keeps the packet on show, with its fields", "lessons/priority/", async (page) => {
  await settle(page);
  await page.locator("#bits .field-table").waitFor();
  const caption = await page.locator(".packet-caption").textContent();
  const seen = await page.locator("#bits").evaluateHandle((pane) => {
    const states = new Set<string>();
    const look = () => `${pane.querySelector(".packet-caption")?.textContent} ${!!pane.querySelector(".field-table")}`;
    new MutationObserver(() => states.add(look())).observe(pane, { childList: true, subtree: true });
    return states;
  });
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText("\nstruct FUnused {};");
  await settle(page);
  assert.deepEqual(await seen.evaluate((states) => [...states]), [`${caption} true`]);
});
