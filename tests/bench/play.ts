import { readFileSync } from "node:fs";
import { type CDPSession, chromium, type Page } from "playwright-core";
import { encodeShare } from "../../client/share/share_link.ts";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { exportSite } from "../../tools/site/exporter.tsx";
import { serveSite } from "../../tools/site/server.ts";
import { browserPath } from "../browser/browser_path.ts";
import { figure, percentile, type Row } from "./benchmark.ts";
import { liveMegabytes } from "./heap.ts";
import { FIRST_VISIT } from "./site.ts";

const WARM_UP_MS = 15_000;
const MEASURED_MS = 60_000;
/** Of 60 a second. A browser's own frames are not perfectly regular. */
const LEAST_RATE = 59;
/** The recording itself grows, and so does V8's compiled code. */
const ALLOWED_GROWTH = 1.05;

/** The sprint is on the client alone and packets are lost, so there are corrections and replays throughout. */
const SCENARIO = `
sources: [SprintOnClient.cpp]
classes: { pawn: ASprinter }
clients: 3
frameRate: { server: 30, clients: 60 }
network: { latencyMs: 100, loss: 0.05 }
play:
  steps:
    - repeat: 50
      steps:
        - { on: client2, hold: [MoveForward, Sprint], forMs: 900 }
        - { on: client3, hold: MoveRight, forMs: 900 }
        - { on: client3, hold: Pawn.Jump, forMs: 100 }
        - { waitMs: 1000 }
        - { on: client2, hold: [MoveForward], value: -1, forMs: 900 }
        - { on: client3, hold: MoveRight, value: -1, forMs: 900 }
        - { waitMs: 1000 }
`;

/** Runs in the page: steers in a square, sprinting on and off. A frame counts if it shows a new moment of the game. */
function steer(durationMs: number) {
  const clock = document.querySelector<HTMLElement>('[data-testid="play-time"]')!;
  const gameMs = () => Number(clock.dataset.ms);
  const pane = document.querySelector(".play-pane")!;
  const send = (type: string, code: string) => pane.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
  const keysAt = (ms: number) => [`Key${"WDSA"[Math.floor(ms / 700) % 4]}`, ...ms % 1000 < 500 ? ["ShiftLeft"] : []];
  const [startMs, gameStartMs] = [performance.now(), gameMs()];
  const gapsMs: number[] = [];
  let [down, lastMs, shownMs] = [[] as string[], startMs, gameMs()];
  return new Promise<{ gapsMs: number[]; gameMs: number }>((resolve) => {
    const onFrame = (nowMs: number) => {
      const isOver = nowMs - startMs >= durationMs;
      const wanted = isOver ? [] : keysAt(Math.max(nowMs - startMs, 0));
      for (const code of down) if (!wanted.includes(code)) send("keyup", code);
      for (const code of wanted) if (!down.includes(code)) send("keydown", code);
      down = wanted;
      if (gameMs() !== shownMs) {
        gapsMs.push(nowMs - lastMs);
        [lastMs, shownMs] = [nowMs, gameMs()];
      }
      if (isOver) resolve({ gapsMs, gameMs: gameMs() - gameStartMs });
      else requestAnimationFrame(onFrame);
    };
    requestAnimationFrame(onFrame);
  });
}

/** The processor's seconds so far: of the page's main thread, and of all the browser's processes. */
async function processorSeconds(page: CDPSession, browser: CDPSession) {
  const { metrics } = await page.send("Performance.getMetrics");
  const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
  return {
    main: metrics.find(({ name }) => name === "ThreadTime")!.value,
    all: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
  };
}

async function takeControl(page: Page, root: string) {
  const text = readFileSync(new URL("../../examples/SprintOnClient.cpp", import.meta.url), "utf8");
  const files = [{ name: "play.yaml", text: SCENARIO }, { name: "SprintOnClient.cpp", text }];
  await page.goto(`${root}playground/${encodeShare({ files })}`);
  await page.getByRole("button", { name: "Shift: Sprint" }).waitFor({ timeout: 120_000 });
  await page.getByRole("button", { name: "Take control" }).click();
  await page.locator('.play-pane[data-status="playing"]').waitFor();
  if (await page.locator(".play-pane .machine-map").count() !== 4) throw new Error("Four maps should be on show.");
}

export default async function (): Promise<Row[]> {
  await using server = serveSite(await exportSite({ base: "/", course: loadCourse() }), "/", 0);
  await using browser = await chromium.launch({ executablePath: browserPath("chromium"), args: ["--disable-gpu"] });
  const page = await (await browser.newContext(FIRST_VISIT)).newPage();
  await takeControl(page, `http://127.0.0.1:${server.addr.port}/`);
  const [session, whole] = [await page.context().newCDPSession(page), await browser.newBrowserCDPSession()];
  await session.send("Performance.enable");
  await page.evaluate(steer, WARM_UP_MS);
  const startMegabytes = await liveMegabytes(session);
  const before = await processorSeconds(session, whole);
  const { gapsMs, gameMs } = await page.evaluate(steer, MEASURED_MS);
  const after = await processorSeconds(session, whole);
  const endMegabytes = await liveMegabytes(session);

  const rate = gapsMs.length / MEASURED_MS * 1000;
  const perFrame = (part: "main" | "all") => figure((after[part] - before[part]) * 1000 / gapsMs.length, "ms");
  return [
    {
      what: "Play with a server and three clients, for a minute",
      measured: `${figure(rate)} frames a second, p99 ${figure(percentile(gapsMs, 99), "ms")} apart; ` +
        `the game ran at ${figure(gameMs / MEASURED_MS)} times real time`,
      target: { text: `60 wanted, and at least ${LEAST_RATE} accepted`, met: rate >= LEAST_RATE },
    },
    {
      what: "Processor time for each frame",
      measured: `${perFrame("main")} on the page's thread, and ${perFrame("all")} in the whole browser`,
    },
    {
      what: "Memory over that minute",
      measured: `${figure(startMegabytes, "MB")}, then ${figure(endMegabytes, "MB")}`,
      target: {
        text: `at most ${ALLOWED_GROWTH} times the first figure wanted`,
        met: endMegabytes <= startMegabytes * ALLOWED_GROWTH,
      },
    },
  ];
}
