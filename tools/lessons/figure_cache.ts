// Measures the figures in lessons' prose, such as `{{solution.small}}`, by running their checks. Results are cached in
// memory and in `.build/figures`.

import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { CheckResult, Lesson, LessonRequest } from "../../core/course/format/lesson.ts";
import { type Figure, figureText, fillFigures } from "../../core/course/format/lesson_figures.ts";
import type { ParsedLesson } from "../../core/course/format/lesson_folder.ts";
import { lessonRequest, runChecks } from "../../core/course/checking/run_lesson.ts";
import { CHECKOUT, filesIn } from "../site/checkout.ts";
import { type LoadedLesson, onDisk } from "./course.ts";
import type { WorkerPool } from "./worker_pool.ts";

const CACHE = join(CHECKOUT, ".build", "figures");

const results = new Map<string, CheckResult>();
const underWay = new Map<string, Promise<void>>();
const requests = new WeakMap<Figure, { readonly key: string; readonly request: LessonRequest }>();
let coreDigest: string | undefined;

export function digestOf(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part).update("\0");
  return hash.digest("hex").slice(0, 24);
}

/** A hash of the core's source. It is part of the cache's path, because a change to the core can change any result. */
function coreVersion(): string {
  return coreDigest ??= digestOf(filesIn("core").map((file) => readFileSync(join(CHECKOUT, "core", file))));
}

export function requestFor(
  parsed: ParsedLesson,
  figure: Figure,
): { readonly key: string; readonly request: LessonRequest } {
  if (!requests.has(figure)) {
    const files = figure.apart ??
      [parsed.start, parsed.solution, ...parsed.answers].find(({ name }) => name === figure.answer)!.files;
    // Use the English check, so that all translations share one cached result.
    const checks = figure.apart
      ? [figure.check]
      : parsed.lesson.stages.flatMap((stage) => stage.checks).filter(({ id }) => id === figure.check.id);
    const request = { ...lessonRequest(parsed.lesson, files), checks: [checks] };
    const key = digestOf([JSON.stringify({ ...request, exercise: { ...request.exercise, caption: "", actions: [] } })]);
    requests.set(figure, { key, request });
  }
  return requests.get(figure)!;
}

function remember(key: string, result: CheckResult): void {
  results.set(key, result);
  try {
    const folder = join(CACHE, coreVersion());
    if (mkdirSync(folder, { recursive: true }) !== undefined) {
      const outdated = readdirSync(CACHE).filter((name) => name !== coreVersion());
      for (const name of outdated) rmSync(join(CACHE, name), { recursive: true, force: true });
    }
    // Write and then rename, so that another process never reads half a file.
    const draft = join(folder, crypto.randomUUID());
    writeFileSync(draft, JSON.stringify(result));
    renameSync(draft, join(folder, `${key}.json`));
  } catch {
    // The cache is optional: in a read-only checkout, the next start measures again.
  }
}

/** The cached result of the figure's check, from this process or an earlier one. */
export function knownResult(parsed: ParsedLesson, figure: Figure): CheckResult | undefined {
  const { key } = requestFor(parsed, figure);
  try {
    if (!results.has(key)) {
      results.set(key, JSON.parse(readFileSync(join(CACHE, coreVersion(), `${key}.json`), "utf8")));
    }
  } catch {
    return undefined;
  }
  return results.get(key);
}

/** Runs the figure's check on this thread, unless its result is cached. */
function measuredResult(parsed: ParsedLesson, figure: Figure): CheckResult {
  const { key, request } = requestFor(parsed, figure);
  if (!knownResult(parsed, figure)) remember(key, runChecks(request)[0][0]);
  return results.get(key)!;
}

export function figuresOf({ language }: Lesson, { editions }: ParsedLesson): readonly Figure[] {
  return editions.find(({ lesson }) => lesson.language === language)?.figures ?? [];
}

/** Fills in the figures of `lesson`, which is `loaded` in any language. Throws an `InputError` if one has no value. */
export function withFigures(lesson: Lesson, loaded: LoadedLesson): Lesson {
  return fillFigures(
    lesson,
    figuresOf(lesson, loaded),
    (figure) => figureText({ ...figure, at: onDisk(loaded, figure.at) }, measuredResult(loaded, figure)),
  );
}

/** Measures, in workers, each of the lesson's figures that is not cached yet. */
export async function measureFigures(parsed: ParsedLesson, pool: WorkerPool): Promise<void> {
  const measure = async (key: string, request: LessonRequest): Promise<void> => {
    const { error, checks: [result] } = await pool.run({ request, isChecksOnly: true });
    if (result) remember(key, result);
    else results.set(key, { id: "", title: "", passed: false, message: error?.message ?? "" });
    underWay.delete(key);
  };
  const unknown = parsed.editions.flatMap(({ figures }) => figures).filter((figure) => !knownResult(parsed, figure));
  await Promise.all(unknown.map((figure) => {
    const { key, request } = requestFor(parsed, figure);
    if (!underWay.has(key)) underWay.set(key, measure(key, request));
    return underWay.get(key);
  }));
}
