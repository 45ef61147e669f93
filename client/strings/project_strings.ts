/** The texts about a whole project. They are kept out of `STRINGS`, so that a lesson's page does not download them. */
import { AUDIT } from "./audit.ts";
import { currentTranslation } from "./mod.ts";
import { PROJECT } from "./project.ts";
import { type Words, wordsOf } from "./templates.ts";

export const PROJECT_ENGLISH = { ...PROJECT, ...AUDIT } as const;

export const PROJECT_STRINGS: Words<typeof PROJECT_ENGLISH> = wordsOf(PROJECT_ENGLISH, currentTranslation);
