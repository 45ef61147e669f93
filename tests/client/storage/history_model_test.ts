/**
 * After any sequence of actions, reloads and closed tabs, every text that a user left can be got back. The model is the
 * set of those texts: one leaves it only when the user types over it in a tab that shows it.
 */
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { exportText, importWork } from "../../../client/storage/work_file.ts";
import { writeWorkExport } from "../../../core/course/format/work_export.ts";
import type { SourceFile } from "../../../core/cpp/mod.ts";
import { Browser, EXAMPLES, SOLUTION, type Tab, textsOf } from "./browser.ts";

class World {
  readonly browser = new Browser();
  readonly left = new Set<string>();
  readonly exports: string[] = [];
  tabs: Tab[] = [];
  private count = 0;

  /** A text that the user has not had before. */
  leave() {
    const text = `text ${++this.count}`;
    this.left.add(text);
    return text;
  }

  typeOver({ name, text }: SourceFile): [string, string] {
    this.left.delete(text);
    return [name, this.leave()];
  }
}

const among = <Item>(items: readonly Item[], pick: number): Item => items[pick % items.length];
const NAMES = ["A.h", "B.h", "MyStruct.h"];

type Action = (tab: Tab, world: World, pick: number) => unknown;

const LESSON_ACTIONS: Record<string, Action> = {
  "type in the lesson": ({ draft }, world, pick) => draft.edit(...world.typeOver(among(draft.files.value, pick))),
  "reset": ({ draft }) => draft.reset(),
  "use the solution": ({ draft }) => draft.replace(SOLUTION, "solution"),
  "take a link's code": ({ draft }, world) => draft.replace([{ name: "A.h", text: world.leave() }], "link"),
  "undo in the lesson": ({ draft }) => draft.canUndo.value && draft.undoReplacement(),
  "open a hint": ({ saved }, _, pick) => saved.change(() => ({ hints: [pick] })),
  "restore in the lesson": async (tab, _, pick) => {
    const files = among(await tab.versionsOf("lesson"), pick);
    if (files) tab.draft.restore(files);
  },
  "import a draft": ({ storage }, world, pick) => {
    const work = { files: { "A.h": world.leave() }, ...pick % 2 === 0 && { replaced: { "A.cpp": world.leave() } } };
    return importWork(storage, new Blob([writeWorkExport(new Map([["one", work]]))]));
  },
};

const PLAYGROUND_ACTIONS: Record<string, Action> = {
  "type in the playground": ({ open, editor }, world, pick) =>
    editor.write(...world.typeOver(among(open.files.value, pick))),
  "drop a file": ({ editor }, world, pick) => editor.add([{ name: among(NAMES, pick), text: world.leave() }]),
  "remove a file": ({ open, editor }, _, pick) => editor.remove(among(open.files.value, pick).name),
  "rename a file": ({ open, editor }, _, pick) => {
    const name = NAMES.find((name) => !open.files.value.some((file) => file.name === name));
    if (name) editor.rename(among(open.files.value, pick).name, name);
  },
  "undo in the playground": ({ editor }) => editor.undo(),
  "open an example or start empty": ({ open }, _, pick) => open.openExample(EXAMPLES[pick % 3]),
  "open a link": ({ open }) => open.openNew({ files: [{ name: "A.h", text: "linked" }], values: {} }, "Link", "link"),
  "open a workspace": ({ open }, _, pick) =>
    open.listed.value.length && open.openStored(among(open.listed.value, pick).id),
  "restore in the playground": async (tab, _, pick) => {
    const files = among(await tab.versionsOf("workspace"), pick);
    if (files) tab.editor.restore(files);
  },
};

const COMMON_ACTIONS: Record<string, Action> = {
  "reload": async (tab, world) => world.tabs[world.tabs.indexOf(tab)] = await tab.reload(),
  "wait for the database": (_, { browser }) => browser.idle(),
  "wait a moment": () => Promise.resolve(),
  "hear of the other tab": (tab) => tab.hear(),
  "let all settle": (_, { browser }) => browser.settle(),
  "fill or free the database": (_, { browser }) => browser.isDatabaseFull = !browser.isDatabaseFull,
  "export": async ({ storage }, { exports }) => exports.push(await exportText(storage)),
  "import an export": ({ storage }, { exports }, pick) =>
    exports.length > 0 && importWork(storage, new Blob([among(exports, pick)])),
};

/** What a new tab shows, as it opens each workspace and restores each version. */
async function reachableIn(browser: Browser): Promise<Set<string>> {
  const tab = await browser.open();
  const found = textsOf(tab.draft.files.value);
  for (const files of await tab.versionsOf("lesson")) {
    tab.draft.restore(files);
    found.push(...textsOf(tab.draft.files.value));
  }
  for (const { id } of tab.open.listed.value) {
    await tab.open.openStored(id);
    found.push(...textsOf(tab.open.files.value));
    for (const files of await tab.versionsOf("workspace")) {
      tab.editor.restore(files);
      found.push(...textsOf(tab.open.files.value));
    }
  }
  await browser.idle();
  return new Set(found);
}

function modelTest(name: string, own: Record<string, Action>) {
  const actions = { ...own, ...COMMON_ACTIONS };
  // The page's own actions come twice as often, and typing more often still.
  const names = [...Object.keys(actions), ...Object.keys(own), ...Array(3).fill(Object.keys(own)[0])];
  const step = fc.tuple(fc.constantFrom(...names), fc.nat(1), fc.nat(5));
  Deno.test(`every text left in ${name} can be got back, here and from an export`, () =>
    fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 40, size: "max" }), async (steps) => {
        const world = new World();
        const { browser } = world;
        world.tabs = [await browser.open(), await browser.open()];
        for (const [action, tab, pick] of steps) {
          const done = actions[action](world.tabs[tab], world, pick);
          // Without a pause, the next action comes before the database has been asked for anything.
          if (done instanceof Promise) await done;
        }
        world.tabs.forEach((tab) => tab.close());
        browser.isDatabaseFull = false;
        const elsewhere = new Browser();
        const exported = await exportText((await browser.open()).storage);
        await importWork((await elsewhere.open()).storage, new Blob([exported]));
        for (const place of [browser, elsewhere]) {
          const reachable = await reachableIn(place);
          assert.deepEqual([...world.left].filter((text) => !reachable.has(text)), []);
        }
        assert.deepEqual([...browser.local.keys()].filter((key) => key.startsWith("replab:pending")), []);
      }),
      { numRuns: Number(Deno.env.get("REPLAB_MODEL_RUNS") ?? 150), seed: 1 },
    ));
}

modelTest("a lesson", LESSON_ACTIONS);
modelTest("the playground", PLAYGROUND_ACTIONS);
