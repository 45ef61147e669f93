import assert from "node:assert/strict";
import { streamScenarioFile } from "../../../client/playground/stream_scenario.ts";
import { classRows, sizeText } from "../../../client/project/class_rows.ts";
import { type AuditReport, streamReport, writeScenario } from "../../../client/project/project_tasks.ts";
import { decodeShare, encodeShare } from "../../../client/share/share_link.ts";
import { readWorkspace } from "../../../core/course/format/work_history.ts";
import type { SourceFile } from "../../../core/cpp/mod.ts";
import { finished } from "../../../core/input/mod.ts";
import { runnableClasses } from "../../../core/scenario_writer/mod.ts";
import { loadExamples } from "../../../tools/site/examples.ts";

const { shows, workspace: { files } } = loadExamples().find(({ id }) => id === "Arena")!;
const report = finished(streamReport({ task: "audit", files })) as AuditReport;

function play(text: string, code: readonly SourceFile[]) {
  const scenarioFile = { name: "run.yaml", text };
  return finished(streamScenarioFile({ scenarioFile, files: [scenarioFile, ...code], experiment: {} }));
}

Deno.test("the example project's audit finds what it claims", () => {
  assert.deepEqual(report.diagnostics.map(({ code }) => code).sort(), shows.toSorted());
});

Deno.test("the map lists classes with replicated members first, and is filtered by a member's name too", () => {
  const names = (filter: string) => classRows(report.classes, runnableClasses(files), filter).map(({ name }) => name);
  assert.deepEqual(names(""), ["AArenaCharacter", "AHealthPack", "AArenaGameMode"]);
  assert.deepEqual(names("serverfire"), ["AArenaCharacter"]);
  const sizes = [undefined, { least: 1, most: 1 }, { least: 8 }, { least: 24, perElement: { least: 1, most: 9 } }];
  assert.deepEqual(sizes.map(sizeText), ["?", "1", "8 or more", "24 + 1 to 9 each"]);
});

Deno.test("a written scenario finds its sources, in folders, at the top of a folder, or loose", () => {
  const flat = files.map((file) => ({ ...file, name: file.name.split("/").at(-1)! }));
  for (const code of [files, flat, flat.map(({ name, text }) => ({ name, text }))]) {
    const subject = { className: "AArenaCharacter", server: "listen" } as const;
    const { outcomes } = play(writeScenario({ task: "write", files: code, subject }).text!, code);
    assert.ok(outcomes.length > 0 && outcomes.every(({ passed }) => passed), code[0].name);
  }
  const subject = { className: "AGone", server: "listen" } as const;
  assert.match(writeScenario({ task: "write", files, subject }).problem!, /no .* class named AGone/);
});

Deno.test("a project is still one after a link and after an export", () => {
  const workspace = { files, mode: "struct", struct: "FAimTarget" } as const;
  assert.deepEqual(decodeShare(encodeShare(workspace)!), { shared: workspace });
  assert.deepEqual(readWorkspace(JSON.parse(JSON.stringify({ ...workspace, values: {} }))), {
    ...workspace,
    values: {},
  });
});
