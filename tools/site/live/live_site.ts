import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { figureText } from "../../../core/course/format/lesson_figures.ts";
import { DEFAULT_LANGUAGE } from "../../../core/course/format/lesson.ts";
import type { Diagnostic } from "../../../core/cpp/mod.ts";
import { Mistakes } from "../../../core/input/mod.ts";
import { type Course, type CourseProblem, type LoadedLesson, onDisk } from "../../lessons/course.ts";
import { digestOf, knownResult, measureFigures } from "../../lessons/figure_cache.ts";
import { brokenLinks } from "../../lessons/links.ts";
import { BUILT_IN_LESSONS, loadCourse } from "../../lessons/load_course.ts";
import { WorkerPool } from "../../lessons/worker_pool.ts";
import { bundleModule } from "../bundles.ts";
import type { Site } from "../current_request.ts";
import { type ExportedSite, exportSite, renderNotFound } from "../exporter.tsx";
import { fileResponse, findFile, respond } from "../server.ts";
import { mistakesPanel, standInPage, withLiveParts } from "./markup.tsx";
import { LIVE_PATHS, type PageState } from "./page_state.ts";
import { Proofs } from "./proofs.ts";
import { watchFolder } from "./watch.ts";

const LESSON_PAGE = /^(?:\/([^/]+))?\/lessons\/([^/]+)(?:\/|\/index\.html)?$/;

/** How long a page waits for its figures. After that it is sent with gaps, which fill as they are measured. */
const FIGURE_WAIT_MS = { afterEdit: 200, otherwise: 1500 };

type Report = (diagnostics: readonly Diagnostic[]) => void;

interface Page {
  readonly id?: string;
  readonly language: string;
  readonly loaded?: LoadedLesson;
}

function liveSiteOf(course: Course): Site {
  return { base: "/", course, isLive: true };
}

/** The site under `start`. It reads the course again when a file changes, and tells the open pages. */
export class LiveSite {
  private readonly sockets = new Set<WebSocket>();
  /** One core stays free for the browser. */
  private readonly pool = new WorkerPool({ maxWorkers: navigator.hardwareConcurrency - 1 });
  private readonly proofs: Proofs;
  /** The lessons as they were at the start. Any other has been edited. */
  private readonly unedited: ReadonlySet<LoadedLesson>;
  /** Part of each page's version, so that a page from an earlier run of the server reloads: its scripts may differ. */
  private readonly run = crypto.randomUUID();

  private constructor(
    private readonly folder: string,
    private course: Course,
    private site: ExportedSite,
    private readonly script: string,
    private readonly report: Report,
  ) {
    this.unedited = new Set(course.parsed);
    this.proofs = new Proofs((faults) => {
      report(faults);
      this.announce();
    });
  }

  static async open(folder: string, course: Course, report: Report): Promise<LiveSite> {
    report([...course.problems, ...course.warnings]);
    const site = await exportSite(liveSiteOf(course));
    return new LiveSite(folder, course, site, await bundleModule("tools/site/live/script.ts"), report);
  }

  watch(): void {
    watchFolder(this.folder, async () => {
      const course = loadCourse(this.folder);
      const known = new Set([...this.course.problems, ...this.course.warnings].map((entry) => JSON.stringify(entry)));
      this.report([...course.problems, ...course.warnings].filter((entry) => !known.has(JSON.stringify(entry))));
      this.site = await exportSite(liveSiteOf(course));
      this.course = course;
      this.announce();
    });
  }

  async respond(request: Request): Promise<Response> {
    const { pathname, searchParams } = new URL(request.url);
    if (request.method !== "GET") return respond(this.site, "/", request);
    if (pathname === LIVE_PATHS.changes && request.headers.has("upgrade")) return this.subscribe(request);
    if (pathname === LIVE_PATHS.script) return fileResponse(pathname, this.script);
    if (pathname === LIVE_PATHS.styles) {
      return fileResponse(pathname, readFileSync(new URL("./styles.css", import.meta.url)));
    }
    if (pathname === LIVE_PATHS.state) {
      return fileResponse("state.json", JSON.stringify(this.stateOf(this.pageAt(searchParams.get("page") ?? ""))));
    }
    let page = this.pageAt(pathname);
    let begun: LoadedLesson | undefined;
    // The lesson may be saved again while its page waits.
    while (page.loaded && page.loaded !== begun) {
      begun = page.loaded;
      await this.startWorkOn(begun);
      page = this.pageAt(pathname);
    }
    const file = findFile(this.site, "/", pathname);
    if (file === undefined && page.id !== undefined) {
      const exists = this.course.ids.includes(page.id) && !page.loaded;
      const heading = exists ? `The lesson '${page.id}' cannot be read` : "There is no such lesson";
      return fileResponse("index.html", standInPage(heading, this.stateOf(page)), exists ? 500 : 404);
    }
    if (file === undefined) {
      return fileResponse("index.html", await renderNotFound(liveSiteOf(this.course), new URL(request.url)), 404);
    }
    if (!file.endsWith("index.html")) return respond(this.site, "/", request);
    const state = this.stateOf(page);
    return fileResponse(file, withLiveParts(new TextDecoder().decode(await this.site.get(file)!()), state));
  }

  private pageAt(pathname: string): Page {
    const [, language = DEFAULT_LANGUAGE, id] = LESSON_PAGE.exec(pathname) ?? [];
    return { id, language, loaded: this.course.parsed.find(({ lesson }) => lesson.id === id) };
  }

  private async startWorkOn(loaded: LoadedLesson): Promise<void> {
    const isEdited = !this.unedited.has(loaded);
    // The test suite proves the built-in lessons, so only an edited or an outside lesson is proved here.
    if (isEdited || dirname(loaded.folder) !== BUILT_IN_LESSONS) this.proofs.begin(loaded);
    const measuring = measureFigures(loaded, this.pool).then(() => this.announce());
    await Promise.race([measuring, delay(isEdited ? FIGURE_WAIT_MS.afterEdit : FIGURE_WAIT_MS.otherwise)]);
  }

  private stateOf({ id, language, loaded }: Page): PageState {
    const { course } = this;
    const isHere = (problem: CourseProblem): boolean =>
      problem.lesson === undefined || (problem.lesson === id && (problem.language ?? language) === language);
    const mistakes: Diagnostic[] = [...course.problems, ...course.warnings].filter(isHere);
    const figures: Record<string, string> = {};
    if (loaded) {
      const unmeasurable = new Mistakes();
      for (const figure of new Set(loaded.editions.flatMap((edition) => edition.figures))) {
        const result = knownResult(loaded, figure);
        if (result) {
          figures[`${figure.answer}.${figure.name}`] = unmeasurable.attempt(() => figureText(figure, result)) ?? "?";
        }
      }
      mistakes.push(
        ...brokenLinks(loaded, course).filter(isHere),
        ...this.proofs.faultsOf(loaded) ?? [],
        ...unmeasurable.found.map((fault) => onDisk(loaded, fault)),
      );
    }
    // A lesson's page stays as it is while another lesson is edited.
    const shown = id === undefined
      ? [...course.parsed.map(({ stamp }) => stamp), JSON.stringify(course.problems)]
      : [loaded?.stamp ?? ""];
    return { version: digestOf([this.run, course.stamp, ...shown]), panel: mistakesPanel(mistakes), figures };
  }

  private subscribe(request: Request): Response {
    const { socket, response } = Deno.upgradeWebSocket(request);
    socket.onopen = (): void => {
      this.sockets.add(socket);
    };
    socket.onclose = (): void => {
      this.sockets.delete(socket);
    };
    return response;
  }

  private announce(): void {
    for (const socket of this.sockets) if (socket.readyState === WebSocket.OPEN) socket.send("changed");
  }
}
