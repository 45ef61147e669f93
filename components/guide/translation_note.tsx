import type { JSX } from "preact";
import type { RenderedLesson } from "../../client/course/rendered_lesson.ts";
import { currentLanguage, STRINGS } from "../../client/strings/mod.ts";

function noteOn({ language, translatedBy }: RenderedLesson): string | undefined {
  if (language !== currentLanguage()) return STRINGS.guide.untranslated;
  if (translatedBy === "model") return STRINGS.guide.modelTranslated;
  return translatedBy && STRINGS.guide.translatedBy({ translator: translatedBy });
}

export function TranslationNote({ lesson }: { lesson: RenderedLesson }): JSX.Element | null {
  const note = noteOn(lesson);
  return note ? <p class="translation-note" lang={currentLanguage()}>{note}</p> : null;
}
