import { currentLanguage, setTranslation, STRINGS } from "../../client/strings/mod.ts";
import { flatTemplates } from "../../client/strings/translation_file.ts";
import { DEFAULT_LANGUAGE, type Lesson } from "../../core/course/lesson.ts";
import { lessonsIn } from "../lessons/course.ts";
import { currentSite } from "./current_site.ts";
import type { RouteContext, RouteHandler } from "./route_types.ts";

type Params = RouteContext["params"];

/** Pages in English have no prefix, and so no `language`. */
export function languageOf({ language = DEFAULT_LANGUAGE }: Params): string {
  return language;
}

/** From here until the page has been rendered, texts and links are in its language. */
export function enterLanguage(params: Params): void {
  const language = languageOf(params);
  const tables = currentSite().course.strings[language] ?? [];
  setTranslation({ language, templates: Object.fromEntries(tables.flatMap((table) => flatTemplates(table))) });
}

/** The course, for the page that is being rendered. */
export function pageLessons(): readonly Lesson[] {
  return lessonsIn(currentSite().course, currentLanguage());
}

function prefixes(): string[] {
  return currentSite().course.languages.filter((language) => language !== DEFAULT_LANGUAGE);
}

/** What a route below `routes/[language]/` exports, to serve the page of an English route in the other languages. */
export function translatedRoute<Data>(
  route: { readonly handler: RouteHandler<Data>; readonly exportedParams?: () => Params[] },
): { handler: RouteHandler<Data>; exportedParams(): Params[] } {
  return {
    handler: {
      GET: (context) =>
        prefixes().includes(context.params.language)
          ? route.handler.GET(context)
          : new Response(STRINGS.site.notFound, { status: 404 }),
    },
    exportedParams: () =>
      prefixes().flatMap((language) => (route.exportedParams?.() ?? [{}]).map((params) => ({ ...params, language }))),
  };
}
