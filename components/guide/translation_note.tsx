import type { JSX } from "preact";
import type { RenderedLesson } from "../../client/course/rendered_lesson.ts";
import { lessonUrl } from "../../client/site/urls.ts";
import { currentLanguage, STRINGS, UNTRANSLATED } from "../../client/strings/mod.ts";

function noteOn({ language, translatedBy }: RenderedLesson): string | undefined {
  if (language !== currentLanguage()) return STRINGS.guide.untranslated;
  if (translatedBy === "model") return STRINGS.guide.modelTranslated;
  return translatedBy && STRINGS.guide.translatedBy({ translator: translatedBy });
}

export function TranslationNote({ lesson, base }: { lesson: RenderedLesson; base: string }): JSX.Element | null {
  const note = noteOn(lesson);
  if (!note && !lesson.isOutdated) return null;
  return (
    <p class="translation-note" lang={currentLanguage()}>
      {note} {lesson.isOutdated && (
        <strong>
          {STRINGS.guide.outdated}{" "}
          <a href={lessonUrl(base, lesson.id, UNTRANSLATED.language)}>{STRINGS.guide.readInEnglish}</a>
        </strong>
      )}
    </p>
  );
}
