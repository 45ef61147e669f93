import assert from "node:assert/strict";
import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { decodeShare, encodeShare } from "../../client/share/share_link.ts";
import { takesOf } from "../../core/play/recording.ts";
import { runScenario } from "../../core/scenario/mod.ts";
import { parseScenario } from "../../core/scenario/scenario_schema.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { newLesson } from "../../tools/lessons/new_lesson.ts";
import { KART } from "../play/kart.ts";
import { assertAccessible, assertNoSidewaysScroll, browserTest, retypeLine, settle } from "./harness.ts";
import { assertBecomes, assertText, eventually } from "./waiting.ts";

const CODE = KART.replace("float Forward = 0;", "float Forward = 0;\n\tint32 Driven = 0;")
  .replace("{ AddActorWorldOffset", "{ Driven += FMath::RoundToInt(Distance); AddActorWorldOffset");

function link(play: string = "{ watch: [Pawn1.Driven] }"): string {
  const scenario = `sources: [Kart.h]\nclasses: { pawn: AKart }\nplay: ${play}\n`;
  const files = [{ name: "Kart.h", text: CODE }, { name: "kart.yaml", text: scenario }];
  return `playground/${encodeShare({ files, file: "Kart.h" })}`;
}

function assertStatus(page: Page, status: string) {
  return assertBecomes(() => page.locator(".play-pane").getAttribute("data-status"), status);
}

/** How far the server has moved the kart, as its map says. */
async function driven(page: Page) {
  return Number((await page.locator('.play-pane [data-machine="server"] .map-summary').innerText()).split("= ")[1]);
}

async function seconds(page: Page) {
  return parseFloat(await page.getByTestId("play-time").innerText());
}

async function letTimePass(page: Page, wanted: number) {
  const until = await seconds(page) + wanted;
  await eventually(async () => assert.ok(await seconds(page) >= until));
}

async function takeControl(page: Page) {
  await page.getByRole("button", { name: "W: MoveForward" }).waitFor();
  await page.getByRole("button", { name: "Take control" }).click();
  await assertStatus(page, "playing");
}

async function drive(page: Page, key: string) {
  const before = await driven(page);
  await page.keyboard.down(key);
  await eventually(async () => assert.ok(Math.abs(await driven(page) - before) >= 100));
  await page.keyboard.up(key);
  await letTimePass(page, 0.5);
}

async function stop(page: Page) {
  await page.keyboard.press("Escape");
  await assertStatus(page, "stopped");
  await settle(page);
}

async function savedText(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Save as YAML" }).click(),
  ]);
  return readFileSync(await download.path(), "utf8");
}

async function sharedLink(page: Page) {
  await page.getByRole("button", { name: "Share" }).click();
  const url = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  const opened = decodeShare(new URL(url).hash);
  assert.ok("shared" in opened);
  return { url, takes: takesOf(opened.shared.experiment!) };
}

browserTest("keys steer, an edit replays them, and a link and a file carry them", link(), async (page) => {
  await takeControl(page);
  await drive(page, "ArrowUp");
  const distance = await driven(page);
  await stop(page);
  await assertBecomes(() => driven(page), distance);
  await assertAccessible(page);

  await retypeLine(page, "float Speed", "float Speed = 600; // was");
  await assertBecomes(() => driven(page), 2 * distance);
  assert.equal(await page.locator(".play-pane").getAttribute("data-status"), "stopped");

  const text = `${await savedText(page)}  - { on: server, read: Pawn1->Driven, as: driven }\n`;
  const saved = parseScenario({ name: "played.yaml", text }, (name) => ({ name, text: CODE }));
  assert.equal(runScenario(saved).figures.driven, distance);

  const { url } = await sharedLink(page);
  const other = await page.context().newPage();
  await other.goto(url);
  await assertBecomes(() => driven(other), 2 * distance);
});

browserTest("a slider acts from its moment, and play goes on from the cursor", link(), async (page) => {
  await takeControl(page);
  await drive(page, "w");
  await page.getByRole("slider", { name: "Lag", exact: true }).fill("200");
  await letTimePass(page, 0.3);
  await stop(page);
  const [{ events, untilMs }] = (await sharedLink(page)).takes;
  assert.deepEqual(events.map(({ atMs: _, ...event }) => event), [
    { press: "MoveForward", value: [1] },
    { release: "MoveForward" },
    { network: { latencyMs: 200 } },
  ]);
  assert.ok(events[2].atMs > events[1].atMs && events[2].atMs < untilMs);

  await page.locator(".scrubber").focus();
  for (let leap = 0; leap < 2; leap++) await page.keyboard.press("PageDown");
  const fromMs = Number(await page.locator(".scrubber").getAttribute("aria-valuenow"));
  await page.getByRole("button", { name: /^Go on from/ }).click();
  await assertStatus(page, "playing");
  await drive(page, "s");
  await stop(page);
  const { takes } = await sharedLink(page);
  assert.equal(takes.length, 1);
  assert.deepEqual(takes[0].events[0], events[0]);
  assert.ok(takes[0].events.some((event) => "press" in event && event.value?.[0] === -1 && event.atMs >= fromMs));
  assert.equal(takes[0].events.some((event) => "network" in event), events[2].atMs < fromMs);
});

browserTest("leaving the game, or hiding the tab, releases the keys and pauses", link(), async (page) => {
  await takeControl(page);
  await page.keyboard.down("w");
  await eventually(async () => assert.ok(await driven(page) > 0));
  await page.locator(".cm-content").click();
  await assertText(page.locator(".play-halt"), /^Paused/);
  await page.keyboard.up("w");
  assert.equal(await page.locator('.key[aria-pressed="true"]').count(), 0);

  await page.getByRole("button", { name: /^Go on from/ }).click();
  await assertStatus(page, "playing");
  await letTimePass(page, 0.5);
  const resting = await driven(page);
  await letTimePass(page, 0.3);
  assert.equal(await driven(page), resting);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await assertStatus(page, "stopped");

  await page.locator(".play-pane").press("w");
  await assertStatus(page, "playing");
  await page.keyboard.press("Shift+Tab");
  await assertStatus(page, "stopped");
});

browserTest("a fault in game code stops play with its diagnostic", link("{ keys: { X: Crash } }"), async (page) => {
  await page.getByRole("button", { name: "X: Crash" }).waitFor();
  assert.equal(await page.locator(".key").count(), 1);
  await page.locator(".play-pane").press("x");
  await assertText(page.locator(".play-halt"), /^Kart\.h:\d+: On client1: .*zero/);
  await assertStatus(page, "stopped");
});

browserTest("two fingers play on a phone", link(), async (page) => {
  const key = page.getByRole("button", { name: "W: MoveForward" });
  await key.scrollIntoViewIfNeeded();
  const [forward, back] = await Promise.all([key, page.getByRole("button", { name: "S: MoveForward" })].map(
    async (button, id) => {
      const { x, y, width, height } = (await button.boundingBox())!;
      assert.ok(width >= 44 && height >= 44);
      return { x: x + width / 2, y: y + height / 2, id };
    },
  ));
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [forward] });
  await eventually(async () => assert.ok(await driven(page) >= 100));
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [forward, back] });
  await assertBecomes(() => page.locator('.key[aria-pressed="true"]').count(), 2);
  await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await assertBecomes(() => page.locator('.key[aria-pressed="true"]').count(), 0);
  await assertStatus(page, "playing");
  await assertNoSidewaysScroll(page);
}, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

/** A course of one lesson, in which the host plays a stock character while another player's runs by. */
function courseToPlay() {
  const folder = Deno.makeTempDirSync();
  newLesson(folder, "door", "network");
  appendFileSync(
    join(folder, "door", "scenario.yaml"),
    `server: listen
classes: { pawn: ACharacter }
play:
  on: server
  steps: [{ on: client1, hold: Pawn.Move, value: [0, 1], forMs: 60000 }]
`,
  );
  const course = loadCourse(folder);
  Deno.removeSync(folder, { recursive: true });
  return course;
}

browserTest(
  "a lesson opens ready to play, a click aims, and the file has the target's steps",
  "lessons/door/",
  async (page) => {
    await settle(page);
    await page.getByRole("button", { name: "Skip and show me" }).click();
    await page.getByRole("button", { name: "Space: Jump" }).waitFor();
    await page.getByRole("button", { name: "Take control" }).click();
    await assertStatus(page, "playing");
    const map = page.locator('.is-played[data-machine="server"] .play-map');
    const { width, height } = (await map.boundingBox())!;
    await map.click({ position: { x: width - 5, y: height / 2 } });
    await page.keyboard.press("Space");
    await letTimePass(page, 0.5);
    await stop(page);
    const text = await savedText(page);
    assert.match(text, /on: client1, press: Pawn.Move/);
    assert.match(text, /on: server, press: Pawn.Jump/);
    assert.equal(Math.round(Number(/Pawn.Look, value: \[ ([\d.]+), 0 \]/.exec(text)?.[1]) / 10), 9);
    assert.match(text, /^sources:\n( {2}- Door\.(h|cpp)\n){2}/m);
  },
  { site: { course: courseToPlay() } },
);

browserTest(
  "a lesson's button shows its effect on the maps, before any play",
  "lessons/predicted-ammo/",
  async (page) => {
    await settle(page);
    const skip = page.getByRole("button", { name: "Skip and show me" });
    if (await skip.isVisible()) await skip.click();
    const values = page.locator('.play-pane [data-machine="server"] .map-summary');
    await assertText(values, /bJammed = false/);
    await page.getByRole("button", { name: "Jam or clear the gun" }).click();
    await assertText(values, /bJammed = true/);
  },
);

browserTest(
  "a watch that names nothing says what is missing",
  link("{ watch: [Pawn1.Drivn, Pawn9.Driven, Pawn1.Driven] }"),
  async (page) => {
    await assertBecomes(() => page.locator('[data-machine="server"] .map-summary span').allTextContents(), [
      "Pawn1.Drivn: no such member of your classes here",
      "Pawn9.Driven: no such actor on this machine",
      "Pawn1.Driven = 0",
    ]);
  },
);

browserTest("on a phone, play has one list of machines and an uncovered scale", "lessons/rewind/", async (page) => {
  await settle(page);
  const skip = page.getByRole("button", { name: "Skip and show me" });
  if (await skip.isVisible()) await skip.click();
  const map = page.locator('.play-pane [data-machine="server"]');
  await assertText(map.locator(".map-summary"), /HitsScored/);
  const values = (await map.locator(".map-summary").boundingBox())!;
  const scale = (await map.locator(".scale-bar").boundingBox())!;
  assert.ok(values.y + values.height <= scale.y);
  assert.equal(await page.locator(":is(.view-bar, .play-bar) select:visible").count(), 1);
}, { viewport: { width: 390, height: 844 } });
