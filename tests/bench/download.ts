import { gzipSync } from "node:zlib";
import { figure, type Row } from "./benchmark.ts";
import { measureLessons } from "./site.ts";

export default async function (): Promise<Row[]> {
  const results = await measureLessons(async (page, url) => {
    const requested = new Set<string>();
    page.context().on("request", (request) => requested.add(request.url()));
    await page.goto(url, { waitUntil: "commit" });
    await page.getByTestId("bit-count").filter({ hasText: /\d/ }).waitFor({ state: "attached" });
    // The editor counts too: bits that cannot be changed are not yet a lesson.
    await page.locator(".cm-content").waitFor();
    const bodies = await Promise.all([...requested].map(async (address) => (await fetch(address)).bytes()));

    await using unscripted = await page.context().browser()!.newContext({ javaScriptEnabled: false });
    const plain = await unscripted.newPage();
    await plain.goto(url);
    return {
      kB: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000,
      hasProse: await plain.locator(".prose p").first().isVisible(),
    };
  });
  const [{ lesson, result: { kB } }] = results.toSorted((a, b) => b.result.kB - a.result.kB);
  const readable = results.filter(({ result }) => result.hasProse).length;
  return [{
    what: `Download before the first bits and the editor, largest lesson (${lesson.id})`,
    measured: `${figure(kB, "kB")} gzip; prose shows without scripts in ${readable} of ${results.length} lessons`,
    beside: "the Svelte tutorial's toolchain: 1,212 kB (quoted, not measured here)",
    target: {
      text: "at most 300 kB wanted, and prose before any script",
      met: kB <= 300 && readable === results.length,
    },
  }];
}
