import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { OLDEST_BROWSERS } from "../../tools/site/browsers.ts";
import { CHECKOUT, filesIn } from "../../tools/site/checkout.ts";
import { scratchCourse } from "../cli/tasks.ts";
import { scriptComplaints, styleComplaints } from "./browser_features.ts";

const pathsIn = (folder: string) => filesIn(folder).map((file) => join(CHECKOUT, folder, file));

Deno.test("the site's scripts use nothing that the oldest browsers lack", () => {
  assert.deepEqual(scriptComplaints([...pathsIn("islands"), ...pathsIn("client/entry_points")]), []);
});

Deno.test("the site's styles use nothing that the oldest browsers lack", () => {
  const sheets = pathsIn("static/styles");
  assert.ok(sheets.length > 0);
  assert.deepEqual(sheets.flatMap((path) => styleComplaints(path, readFileSync(path, "utf8"))), []);
});

Deno.test("a feature that is too new is found, and an older one of the same name is not", () => {
  using folder = scratchCourse({
    "new.ts":
      "[1].map(String);\nnew Set([1]).values().map(String);\nrequestIdleCallback(() => {});\nPromise.try(String);",
  });
  const found = scriptComplaints([folder.at("new.ts")]).map((text) => /:(\d: \w+)/.exec(text)![1]);
  assert.deepEqual(found, ["2: map", "3: requestIdleCallback", "4: try"]);
  assert.match(styleComplaints("new.css", "a {\n  field-sizing: content;\n}")[0], /field-sizing needs/);
});

Deno.test("the manual states the oldest browsers", () => {
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  const manual = readFileSync(join(CHECKOUT, "docs/hosting.md"), "utf8").replace(/\s+/g, " ");
  assert.ok(manual.includes(`Chrome ${chrome}, Firefox ${firefox} or Safari ${safari}`));
});
