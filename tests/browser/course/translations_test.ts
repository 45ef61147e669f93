import assert from "node:assert/strict";
import { join } from "node:path";
import { loadCourse } from "../../../tools/lessons/load_course.ts";
import { scratchCourse } from "../../cli/tasks.ts";
import { browserTest, settle } from "../harness.ts";
import { assertText } from "../waiting.ts";

const folder = scratchCourse({
  "course/door/lesson.ko.md": "---\nformat: 1\ntitle: 문\ntranslatedFrom: { title: earlier }\n---\n\n문을 여세요.\n",
});
Deno.test.afterAll(() => folder[Symbol.dispose]());
const site = { course: loadCourse(join(folder.path, "course")) };

browserTest("an outdated translation links to the English, and its failures are Korean", "", async (page, root) => {
  await page.evaluate(() => localStorage.setItem("replab:preferences", '{"version":1,"language":"ko"}'));
  await page.goto(`${root}ko/lessons/magazine/`);
  await assertText(page.locator(".translation-note"), /^이 레슨은 번역되지 않아 영어로 표시됩니다\.\s*$/);

  await page.goto(`${root}ko/lessons/door/`);
  await settle(page);
  await page.getByRole("button", { name: "건너뛰기" }).click();
  await assertText(
    page.locator(".first-failure p"),
    /\d+ ms에 client\d에서 기대한 것: .*실제 값: .*소유하지 않습니다/,
  );
  await assertText(page.locator(".translation-note"), /영어 원문이 바뀌었습니다/);
  await page.getByRole("link", { name: "영어로 읽기" }).click();
  await page.getByRole("heading", { name: "A door for everyone" }).waitFor();
  assert.equal(page.url(), `${root}lessons/door/`);
}, { site });
