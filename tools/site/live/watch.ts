import { setTimeout as delay } from "node:timers/promises";

/** An editor's save is several events: it may empty the file first, or write another and rename that. */
const SETTLE_MS = 40;

/** Calls `onChange` after files below `folder` have changed, and never while an earlier call is under way. */
export async function watchFolder(folder: string, onChange: () => void | Promise<void>): Promise<void> {
  let isChanged = false;
  let isBusy = false;
  const catchUp = async (): Promise<void> => {
    isBusy = true;
    while (isChanged) {
      await delay(SETTLE_MS);
      isChanged = false;
      try {
        await onChange();
      } catch (error) {
        // A file may vanish while it is read. The server goes on, and the next change mends the site.
        console.error(`The course could not be read again: ${error}`);
      }
    }
    isBusy = false;
  };
  for await (const { kind } of Deno.watchFs(folder)) {
    if (kind === "access") continue;
    isChanged = true;
    if (!isBusy) catchUp();
  }
}
