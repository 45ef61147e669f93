import assert from "node:assert/strict";
import { renderToString } from "preact-render-to-string";
import { currentLanguage } from "../../client/strings/mod.ts";
import { handler as translatedLesson } from "../../routes/[language]/lessons/[id].tsx";
import { loadCourse } from "../../tools/lessons/load_course.ts";
import { currentSite } from "../../tools/site/current_request.ts";
import { courseMiddleware, serveCourse, workerPolicy } from "../../tools/site/fresh_host.tsx";
import { PICTURE, refused, scratchCourse, task } from "../cli/tasks.ts";

/** Fresh throws this where no route matches. */
const noRoute = () => Promise.reject(Object.assign(new Error(), { status: 404 }));

/** Calls the middleware as Fresh would, with `next` in the place of the route. */
function get(path: string, next: () => Promise<Response> = noRoute) {
  const url = new URL(path, "http://localhost");
  return courseMiddleware({
    url,
    req: new Request(url),
    next,
    render: (page, init) => Promise.resolve(new Response(renderToString(page), init)),
  });
}

function servedCourse() {
  const folder = scratchCourse({
    "course/magazine/My picture.svg": PICTURE,
    "course/magazine/unused.svg": PICTURE,
    "course/door/lesson.ko.md": "---\nformat: 1\ntitle: 모두의 문\n---\n문",
  });
  folder.edit("course/magazine/lesson.md", "A magazine holds", "![Teal](My picture.svg) A magazine holds");
  serveCourse(loadCourse(folder.at("course")));
  return folder;
}

Deno.test("overlapping requests each see the served course in their own language", async () => {
  using _folder = servedCourse();
  const bothBegun = Promise.withResolvers<void>();
  const route = async () => {
    await bothBegun.promise;
    return new Response(`${currentLanguage()} ${currentSite().course.ids}`);
  };
  const responses = [get("/ko/lessons/door", route), get("/lessons/door", route)];
  bothBegun.resolve();
  const texts = await Promise.all(responses.map(async (response) => (await response).text()));
  assert.deepEqual(texts, ["ko door,magazine", "en door,magazine"]);
  assert.throws(currentSite, /outside inRequest/);
});

Deno.test("a lesson's images are served, and none of its other files", async () => {
  using _folder = servedCourse();
  const image = await get("/lessons/magazine/My%20picture.svg");
  assert.deepEqual([image.headers.get("content-type"), await image.text()], ["image/svg+xml", PICTURE]);
  for (const name of ["unused.svg", "lesson.md", "solution/Magazine.cpp", "%"]) {
    assert.equal((await get(`/lessons/magazine/${name}`)).status, 404, name);
  }
});

Deno.test("a path with no route, and a route with no such lesson, get a page in the path's language", async () => {
  using _folder = servedCourse();
  const english = await get("/no/such/thing");
  assert.equal(english.status, 404);
  assert.match(await english.text(), /<h1>There is no such page\.<\/h1>/);

  const context = { url: new URL("http://localhost/ko/lessons/gate"), params: { language: "ko", id: "gate" } };
  const korean = await get(context.url.pathname, async () => await translatedLesson.GET(context) as Response);
  assert.equal(korean.status, 404);
  assert.match(await korean.text(), /<h1>[가-힣][^]*<a href="\/ko\/">/);

  await assert.rejects(get("/", () => Promise.reject(new Error("A bug"))), /A bug/);
});

Deno.test("fresh:start names a bad option before it looks for a build", () => {
  using folder = scratchCourse();
  refused(task(folder.path, "fresh:start", "--port", "http"), /--port must be a whole number/);
  refused(task(folder.path, "fresh:start", "--lessons", "missing"), /--lessons needs a folder/);
});

Deno.test("the worker gets the content security policy, and a page does not", async () => {
  const policyOf = async (path: string) => {
    const context = { url: new URL(path, "http://localhost"), next: () => Promise.resolve(new Response()) };
    return (await workerPolicy(context)).headers.get("content-security-policy");
  };
  assert.match(await policyOf("/scripts/worker.js") ?? "", /script-src 'self';/);
  assert.equal(await policyOf("/playground"), null);
});
