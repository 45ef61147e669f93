import { Builder } from "fresh/dev";
import { type Arguments, printDiagnostics, refusePositionals, runCommand, usageError } from "./tools/cli/command.ts";
import { courseFolder, courseFromOption } from "./tools/cli/course_option.ts";
import { addressFromOptions, listening, SERVER_HELP, SERVER_OPTIONS } from "./tools/cli/listening.ts";
import type { Course } from "./tools/lessons/course.ts";
import { loadCourse } from "./tools/lessons/load_course.ts";
import { BUILD_TARGETS } from "./tools/site/browsers.ts";
import { bundleLooseScripts } from "./tools/site/bundles.ts";
import { serveCourse } from "./tools/site/fresh_host.tsx";
import { watchFolder } from "./tools/site/live/watch.ts";
import { writeFiles } from "./tools/site/output_folder.ts";

const USAGE = `Usage: deno task dev [--port 8000] [--host 127.0.0.1] [--lessons DIR]
       deno task fresh:build

Serves the course with Fresh's development server, or writes Fresh's production build to _fresh/.

${SERVER_HELP}`;

// Fresh's builder bundles only islands, so the worker and the page script go into a second static folder.
// The name has no leading dot, because Fresh's production build leaves such paths out.
const WORKER_FOLDER = "_worker";

async function createBuilder(): Promise<Builder> {
  writeFiles(WORKER_FOLDER, await bundleLooseScripts());
  return new Builder({ staticDir: ["static", WORKER_FOLDER], target: BUILD_TARGETS });
}

async function build(given: Arguments): Promise<void> {
  const misplaced = SERVER_OPTIONS.find((name) => given.option(name) !== undefined);
  if (misplaced) throw usageError(`One build serves any course at any address. Give --${misplaced} to fresh:start.`);
  await (await createBuilder()).build();
}

function reportAndServe(course: Course): void {
  printDiagnostics([...course.problems, ...course.warnings]);
  serveCourse(course);
}

async function develop(given: Arguments): Promise<void> {
  refusePositionals(given);
  const address = addressFromOptions(given);
  const folder = courseFolder(given);
  reportAndServe(courseFromOption(given));
  const builder = await createBuilder();
  // Given no port, Fresh takes the first free one from 8000.
  const port = given.option("port") === undefined ? undefined : address.port;
  await listening(address, () => builder.listen(() => import("./main.ts"), { ...address, port }));
  watchFolder(folder, () => reportAndServe(loadCourse(folder)));
}

await runCommand(USAGE, SERVER_OPTIONS, async (given) => {
  await (given.positionals[0] === "build" ? build(given) : develop(given));
  return { diagnostics: [] };
}, []);
