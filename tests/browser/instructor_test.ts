import assert from "node:assert/strict";
import { existsSync, readFileSync, renameSync } from "node:fs";
import { assertBitCount, bitCount, contextTest, settle } from "./harness.ts";
import { assertBecomes, assertCount, assertText, eventually } from "./waiting.ts";
import { PICTURE, running, scratchCourse, SERVER_URL, succeeded, task, taskCommand } from "../cli/tasks.ts";
import { fileResponse } from "../../tools/site/server.ts";

contextTest("under start, a save updates the open page, and a mistake shows there", async (context) => {
  using folder = scratchCourse();
  await using server = running(taskCommand(folder.path, "start", "--port", "0", "--lessons", "course"));
  const url = await server.printed(SERVER_URL);
  const page = await context.newPage();
  const other = await context.newPage();
  await other.goto(`${url}lessons/door`);
  await other.evaluate(() => document.body.dataset.isFirstLoad = "yes");
  await page.goto(`${url}lessons/magazine`);
  const mistakes = page.locator("#live-mistakes");

  // As an editor that saves safely does it.
  folder.write({ "draft": folder.read("course/magazine/lesson.md").replace("A magazine holds", "A clip holds") });
  renameSync(folder.at("draft"), folder.at("course/magazine/lesson.md"));
  await page.getByText("A clip holds at most 30 rounds, yet its count costs 32 bits.").waitFor();

  folder.edit("course/magazine/checks.yaml", "maxBits", "maxBit");
  await mistakes.getByText(/checks\.yaml:23$/).waitFor();
  await assertText(mistakes, /Did you mean 'maxBits'/);
  await server.printed(/checks\.yaml:23/);

  const twoMoreBits = "Rounds = Packed; Ar.SerializeBits(&Packed, 2);";
  folder.edit("course/magazine/solution/Magazine.cpp", "Rounds = Packed;", twoMoreBits);
  folder.edit("course/magazine/checks.yaml", "maxBit", "maxBits");
  await page.getByText("Send it in 7.").waitFor();
  await mistakes.getByText(/It is not so that the solution passes.*7 bits/).waitFor();
  await assertBitCount(page, 32);

  await settle(other);
  await assertBecomes(() => other.evaluate(() => document.body.dataset.isFirstLoad), "yes");
  renameSync(folder.at("course/door"), folder.at("course/gate"));
  await other.getByText("There is no such lesson").waitFor();
  await other.goto(`${url}lessons/gate`);
  await eventually(async () => assert.ok(await bitCount(other) > 0));
  await context.close();
});

contextTest(
  "a built course runs from plain files under a sub-path, in an iframe, with no solutions",
  async (context) => {
    using folder = scratchCourse({
      "course/magazine/My picture.svg": PICTURE,
      "course/door/lesson.ko.md": "---\nformat: 1\ntitle: 모두의 문\n---\n[탄창](../magazine/)",
      "host/index.html": '<iframe src="/cs/net/lessons/magazine/" width="1300" height="800"></iframe>',
    });
    folder.edit("course/magazine/lesson.md", "A magazine holds", "![Teal](My picture.svg) A magazine holds");
    succeeded(
      task(folder.path, "build", "--lessons", "course", "--base", "/cs/net/", "--out", "host/cs/net", "--no-solutions"),
    );
    await using server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen: () => {} }, ({ url }) => {
      const path = folder.at(`host${decodeURIComponent(new URL(url).pathname).replace(/\/$/, "/index.html")}`);
      return existsSync(path) ? fileResponse(path, readFileSync(path)) : new Response(null, { status: 404 });
    });
    const origin = `http://127.0.0.1:${server.addr.port}`;
    const strays: string[] = [];
    context.on("request", (request) => request.url().startsWith(`${origin}/cs/net/`) || strays.push(request.url()));
    context.on("response", (response) => response.ok() || strays.push(response.url()));

    const page = await context.newPage();
    await page.goto(`${origin}/cs/net/ko/lessons/door/`);
    await page.getByRole("heading", { name: "모두의 문", level: 1 }).waitFor();
    await page.getByRole("link", { name: "탄창" }).click();
    await page.waitForURL(`${origin}/cs/net/ko/lessons/magazine/`);
    await assertBitCount(page, 32);
    await assertBecomes(() => page.getByAltText("Teal").evaluate((image: HTMLImageElement) => image.naturalWidth), 120);
    assert.deepEqual(strays, []);

    await page.goto(`${origin}/`);
    const frame = page.frameLocator("iframe");
    await frame.getByTestId("bit-count").filter({ hasText: "32" }).waitFor();
    await assertCount(frame.getByRole("button", { name: /solution/i }), 0);
    await context.close();
  },
);
