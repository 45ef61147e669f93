import { userPath } from "../cli/paths.ts";
import { CommandError, runSiteCommand } from "./command.ts";
import { courseFromOption } from "./course_option.ts";
import { exportSite } from "./exporter.tsx";
import { replaceBuild } from "./output_folder.ts";

const USAGE = `Usage: deno task build [--out dist] [--base /PATH/] [--lessons DIR]

Writes the course as a static site, for any web server.

  --out DIR       a new or empty folder, or that of an earlier build (default: dist)
  --base /PATH/   the path that the site will be published under (default: /)
  --lessons DIR   a folder of lessons to use in place of the built-in course`;

function basePath(option: string): string {
  const segments = option.split("/").filter((segment) => segment !== "");
  if (segments.some((segment) => /^\.\.?$|[:?#\\]/.test(segment))) {
    throw new CommandError(`--base needs a URL's path, such as /replab/, and "${option}" is not one.`);
  }
  return new URL(["", ...segments, ""].join("/"), "http://localhost").pathname;
}

await runSiteCommand(USAGE, ["out", "base", "lessons"], async (options) => {
  const base = basePath(options.base ?? "/");
  const folder = userPath(options.out ?? "dist");
  const course = courseFromOption(options.lessons);
  if (course.problems.length > 0) throw new CommandError("Nothing was built: mend the lessons named above.");
  const files = await exportSite({ base, course });
  replaceBuild(folder, files);
  console.log(`Wrote ${files.size} files to ${folder}, to be served at ${base}`);
});
