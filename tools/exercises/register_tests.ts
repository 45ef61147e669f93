// Registers all the exercises' tests in one module. Deno reports "ok" for a filter that matches nothing, and does not
// tell a test file the filter. Only a module that holds every test can see that none of them ran.

import type { FolderIndex } from "./folder_index.ts";
import { failure } from "./test_exercise.ts";

/** In a lesson's own folder, it registers just that lesson. */
export function registerTests({ root, exercises }: FolderIndex): void {
  const comparable = (path: string): string => path.replace(/[\\/]+/g, "/").replace(/^\//, "").toLowerCase();
  const here = comparable(`${Deno.cwd()}/`);
  const inThisFolder = exercises.filter(({ id }) =>
    here.startsWith(comparable(`${root.host}${decodeURIComponent(root.pathname)}${id}/`))
  );
  const registered = inThisFolder.length > 0 ? inThisFolder : exercises;
  let hasRun = false;
  for (const { id, load } of registered) {
    Deno.test(id, async (context) => {
      hasRun = true;
      await (await load()).default(context);
    });
  }
  addEventListener("unload", () => {
    if (!hasRun) {
      throw failure(`No lesson matches the filter. Here there are: ${registered.map(({ id }) => id).join(", ")}`);
    }
  });
}
