import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import { figure, type Row } from "./benchmark.ts";
import { FIRST_VISIT, measureLessons } from "./site.ts";

/** The gzipped size of all that a first visit asks for, up to when `isReady` resolves. */
async function downloadedKB(page: Page, url: string, isReady: () => Promise<unknown>) {
  const addresses = new Set<string>();
  page.context().on("response", (response) => addresses.add(response.url()));
  await page.goto(url, { waitUntil: "commit" });
  await page.getByTestId("bit-count").filter({ hasText: /\d/ }).waitFor({ state: "attached", timeout: 120_000 });
  await isReady();
  const bodies = await Promise.all([...addresses].map(async (address) => (await fetch(address)).bytes()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

async function measure(page: Page, url: string) {
  const browser = page.context().browser()!;
  const withEditor = await downloadedKB(page, url, () => page.locator(".cm-content").waitFor());

  // With the editor's script held back, the bits show only if they do not need it.
  await using slow = await browser.newContext(FIRST_VISIT);
  await slow.route(/source_editor/, () => {});
  const forBits = await downloadedKB(await slow.newPage(), url, () => Promise.resolve());

  await using unscripted = await browser.newContext({ javaScriptEnabled: false });
  const plain = await unscripted.newPage();
  await plain.goto(url);
  return { forBits, withEditor, hasProse: await plain.locator(".prose p").first().isVisible() };
}

export default async function (): Promise<Row[]> {
  const results = (await measureLessons(measure)).map(({ result }) => result);
  const forBits = Math.max(...results.map((result) => result.forBits));
  const readable = results.filter(({ hasProse }) => hasProse).length;
  return [
    {
      what: "Download that the first bits need, largest lesson",
      measured: `${
        figure(forBits, "kB")
      } gzip; prose shows without scripts in ${readable} of ${results.length} lessons`,
      beside: "the Svelte tutorial's toolchain: 1,212 kB (quoted, not measured here)",
      target: {
        text: "at most 300 kB wanted, and prose before any script",
        met: forBits <= 300 && readable === results.length,
      },
    },
    {
      what: "The same with the editor, which loads alongside",
      measured: `${figure(Math.max(...results.map(({ withEditor }) => withEditor)), "kB")} gzip`,
    },
  ];
}
