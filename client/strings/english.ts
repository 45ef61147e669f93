import { BITS } from "./bits.ts";
import { EDITOR } from "./editor.ts";
import { HELP } from "./help.ts";
import { HISTORY } from "./history.ts";
import { LESSON } from "./lesson.ts";
import { NETWORK } from "./network.ts";
import { PLAYGROUND } from "./playground.ts";
import { REFERENCE } from "./reference.ts";
import { SITE } from "./site.ts";

/** Every text of the interface, but for those of `project_strings.ts`. What the simulator and the lessons say comes with their results. */
export const ENGLISH = {
  ...SITE,
  ...LESSON,
  ...EDITOR,
  ...HELP,
  ...BITS,
  ...NETWORK,
  ...PLAYGROUND,
  ...HISTORY,
  ...REFERENCE,
} as const;
