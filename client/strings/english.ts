import { BITS } from "./bits.ts";
import { EDITOR } from "./editor.ts";
import { HISTORY } from "./history.ts";
import { LESSON } from "./lesson.ts";
import { NETWORK } from "./network.ts";
import { PLAYGROUND } from "./playground.ts";
import { REFERENCE } from "./reference.ts";
import { SITE } from "./site.ts";

/** Every text of the interface, but for the tables that `translation_file.ts` adds, which few pages need. What the simulator and the lessons say comes with their results. */
export const ENGLISH = {
  ...SITE,
  ...LESSON,
  ...EDITOR,
  ...BITS,
  ...NETWORK,
  ...PLAYGROUND,
  ...HISTORY,
  ...REFERENCE,
} as const;
