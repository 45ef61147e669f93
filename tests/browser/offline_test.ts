import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { type ExportedSite, exportSite } from "../../tools/site/exporter.tsx";
import { respond } from "../../tools/site/server.ts";
import { bitCount, contextTest } from "./harness.ts";
import { assertText, eventually } from "./waiting.ts";

const BASE = "/school/replab/";

function build(title: string) {
  const course = { ...loadCourse(undefined, ["net-serialize", "conditions"]), title, languages: ["en"] };
  return exportSite({ base: BASE, course });
}

/** Resolves once a service worker that was not there before has copied the site and taken the page over. */
function newCopy(page: Page) {
  return page.evaluate(async (base) => {
    const taken = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    await (await navigator.serviceWorker.getRegistration(base))?.update();
    await taken;
  }, BASE);
}

contextTest("after one visit the site works with no server, and it picks up a new build", async (context) => {
  let site: ExportedSite = await build("First build");
  const serve = (port: number) =>
    Deno.serve({ hostname: "127.0.0.1", port, onListen() {} }, async (request) => {
      const response = await respond(site, BASE, request);
      // Or the browser's own cache could be what answers.
      response.headers.set("cache-control", "no-store");
      return response;
    });
  let server = serve(0);
  const { port } = server.addr;
  const root = `http://127.0.0.1:${port}${BASE}`;
  const page = await context.newPage();
  const assertHomeShows = async (heading: string) => {
    await page.goto(root);
    await assertText(page.locator("h1"), heading);
  };
  try {
    await assertHomeShows("First build");
    await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
    await server.shutdown();
    await page.goto(`${root}lessons/conditions`);
    await eventually(async () => assert.ok(await bitCount(page) > 0));
    await page.getByRole("link", { name: "Playground" }).click();
    await page.waitForURL(/playground/);
    await eventually(async () => assert.ok(await bitCount(page) > 0));

    site = await build("Second build");
    server = serve(port);
    await newCopy(page);
    await server.shutdown();
    await assertHomeShows("Second build");

    site = await build("Third build");
    server = serve(port);
    await assertHomeShows("Third build");
  } finally {
    await context.close();
    await server.shutdown();
  }
}, { serviceWorkers: "allow" });
