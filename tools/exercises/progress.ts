// `deno task progress [FILTER]` in a learner's folder: a line for each exercise, and then the next one to do.

import { didYouMean } from "../../core/cpp/mod.ts";
import { exitOnOwnFaults } from "../own_faults.ts";
import type { ExerciseModule, FolderIndex } from "./folder_index.ts";
import { readFiles } from "./test_exercise.ts";

interface Standing {
  /** Such as `solved` or `1/3 checks`. */
  readonly label: string;
  /** The first thing that is wrong. */
  readonly fault?: string;
}

const SOLVED: Standing = { label: "solved" };

const USAGE = `Usage: deno task progress [FILTER]

Shows which exercises are solved, and which is next. With FILTER, only those whose ids contain it.`;

async function isUntouched({ details }: ExerciseModule): Promise<boolean> {
  return details !== undefined &&
    (await readFiles(details.files)).every(({ name, text }) => text === details.start[name]);
}

/** Runs no check on untouched code, so a new folder answers at once. */
async function standingOf(exercise: ExerciseModule): Promise<Standing> {
  const faults: string[] = [];
  let total = 0;
  try {
    if (await isUntouched(exercise)) return { label: "not started" };
    await exercise.default({
      step({ name, ignore, fn }): void {
        total++;
        try {
          if (!ignore) fn();
        } catch (error) {
          faults.push(`${name}: ${(error as Error).message}`);
        }
      },
    });
  } catch (error) {
    return { label: "error", fault: (error as Error).message };
  }
  return faults.length === 0 ? SOLVED : { label: `${total - faults.length}/${total} checks`, fault: faults[0] };
}

function refuse(message: string): void {
  console.error("%s", message);
  Deno.exitCode = 2;
}

export async function showProgress({ version, exercises }: FolderIndex): Promise<void> {
  exitOnOwnFaults((message) => console.error("%s", message));
  if (Deno.args.includes("--help") || Deno.args.includes("-h")) return console.log(USAGE);
  const words = Deno.args.map((word) => word.replace(/^--filter=?/, "")).filter((word) => word !== "");
  if (words.length > 1 || words[0]?.startsWith("--")) return refuse(USAGE);
  // A shell adds a slash when it completes a folder's name.
  const filter = (words[0] ?? "").replace(/^\.[\\/]|[\\/]$/g, "");
  const chosen = exercises.filter(({ id }) => id.includes(filter));
  if (chosen.length === 0) {
    const ids = exercises.map(({ id }) => id);
    return refuse(`No lesson matches '${filter}'.${didYouMean(filter, ids) || ` Here there are: ${ids.join(", ")}`}`);
  }
  const width = Math.max(...chosen.map(({ id }) => id.length));
  const open: { readonly id: string; readonly fault?: string }[] = [];
  for (const { id, load } of chosen) {
    const exercise = await load();
    const standing = await standingOf(exercise);
    console.log("%s", `${standing.label.padEnd(14)}${id.padEnd(width)}  ${exercise.details?.title ?? ""}`.trimEnd());
    if (standing !== SOLVED) open.push({ id, fault: standing.fault });
  }
  console.log(`\n${chosen.length - open.length} of ${chosen.length} solved. Checked by RepLab ${version}.`);
  if (open.length === 0) return;
  const [{ id, fault }] = open;
  const lines = [...fault ? [fault] : [], `Read ${id}/README.md, and run: deno test --watch ${id}`];
  console.log("%s", `\nNext: ${id}\n${lines.join("\n").replace(/^/gm, "  ")}`);
}
