import { gzipSync } from "node:zlib";
import type { Page } from "playwright-core";
import type { Lesson } from "../../core/course/format/lesson.ts";
import { askedUntilFirstEdit } from "../browser/first_edit.ts";
import { figure, median, type Row } from "./benchmark.ts";
import { measureLessons } from "./site.ts";

async function gzippedKB(addresses: readonly string[]) {
  const bodies = await Promise.all(addresses.map(async (address) => (await fetch(address)).bytes()));
  return bodies.reduce((sum, body) => sum + gzipSync(body).length, 0) / 1000;
}

async function measure(page: Page, url: string) {
  const asked = await askedUntilFirstEdit(page, url);
  await using unscripted = await page.context().browser()!.newContext({ javaScriptEnabled: false });
  const plain = await unscripted.newPage();
  await plain.goto(url);
  const hasProse = await plain.locator(".prose p").first().isVisible();
  return { neededKB: await gzippedKB(asked), hasProse };
}

export default async function (): Promise<Row[]> {
  const results = await measureLessons(measure);
  const row = (kind: Lesson["exercise"]["kind"], targetKB: number): Row[] => {
    const members = results.filter(({ lesson }) => lesson.exercise.kind === kind)
      .toSorted((a, b) => b.result.neededKB - a.result.neededKB);
    if (members.length === 0) return [];
    const [{ lesson, result: { neededKB } }] = members;
    const middleKB = median(members.map(({ result }) => result.neededKB));
    return [{
      what: `Download until an edit gives new bits, ${members.length} ${kind} lessons`,
      measured: `at most ${figure(neededKB, "kB")} gzip (${lesson.id}), median ${figure(middleKB, "kB")}; ` +
        `${members.filter(({ result }) => result.neededKB <= targetKB).length} within the target`,
      beside: "the Svelte tutorial's toolchain: 1,212 kB (quoted, not measured here)",
      target: { text: `at most ${targetKB} kB wanted`, met: neededKB <= targetKB },
    }];
  };
  const readable = results.filter(({ result }) => result.hasProse).length;
  return [...row("serializer", 380), ...row("network", 450), {
    what: "Lessons whose prose shows without scripts",
    measured: `${readable} of ${results.length}`,
    target: { text: "all wanted", met: readable === results.length },
  }];
}
