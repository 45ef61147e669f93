import { InputError } from "../../core/input/mod.ts";
import { brokenLinks } from "../lessons/links.ts";
import { withoutHints } from "../lessons/without_hints.ts";
import { exportSite, readAll } from "../site/exporter.tsx";
import { replaceBuild, requireReplaceable } from "../site/output_folder.ts";
import { refusePositionals, runCommand, usageError } from "./command.ts";
import { LESSONS_HELP, measureAllFigures, wholeCourseFromOption } from "./course_option.ts";
import { userPath } from "./paths.ts";
import { progress } from "./terminal.ts";

const USAGE = `Usage: deno task build [--out dist] [--base /PATH/] [--lessons DIR] [--no-solutions] [--no-hints]

Writes the course as a static site, for any web server.

  --out DIR        a new or empty folder, or that of an earlier build (default: dist)
  --base /PATH/    the path that the site will be published under (default: /)
  --lessons DIR    ${LESSONS_HELP}
  --no-solutions   leave the solutions' code out of the site
  --no-hints       leave the hints out of the site`;

function basePath(option: string): string {
  const segments = option.split("/").filter((segment) => segment !== "");
  if (segments.some((segment) => /^\.\.?$|[:?#\\]/.test(segment))) {
    // Git Bash on Windows rewrites an argument that starts with a slash.
    const hint = /^[A-Z]:\//.test(option) ? " If the shell rewrote it, leave out its first slash." : "";
    throw usageError(`--base needs a URL's path, such as /replab/, and "${option}" is not one.${hint}`);
  }
  return new URL(["", ...segments, ""].join("/"), "http://localhost").pathname;
}

await runCommand(USAGE, ["out", "base", "lessons"], async (given) => {
  refusePositionals(given);
  const base = basePath(given.option("base") ?? "/");
  const folder = userPath(given.option("out") ?? "dist");
  requireReplaceable(folder);
  const whole = wholeCourseFromOption(given);
  const course = given.flag("no-hints") ? withoutHints(whole) : whole;
  const broken = course.parsed.flatMap((loaded) => brokenLinks(loaded, course));
  if (broken.length > 0) throw new InputError(broken);

  const [site] = await Promise.all([
    exportSite({ base, course, hidesSolutions: given.flag("no-solutions") }),
    measureAllFigures(course),
  ]);
  const files = await readAll(site, (done) => progress.show(() => `Made ${done} of ${site.size} files...`));
  replaceBuild(folder, files);
  return { text: `Wrote ${files.size} files to ${folder}, to be served at ${base}`, diagnostics: course.warnings };
}, ["no-solutions", "no-hints"]);
