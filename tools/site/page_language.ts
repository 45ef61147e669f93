import type { LearningPath } from "../../client/course/learning_paths.ts";
import { currentLanguage } from "../../client/strings/mod.ts";
import { DEFAULT_LANGUAGE, type Lesson } from "../../core/course/format/lesson.ts";
import { lessonsIn, pathsIn } from "../lessons/course.ts";
import { currentSite } from "./current_request.ts";
import { noSuchPage, type RouteContext, type RouteHandler } from "./route_types.ts";

type Params = RouteContext["params"];

/** The lessons in the language of the page that is being rendered. */
export function pageLessons(): readonly Lesson[] {
  return lessonsIn(currentSite().course, currentLanguage());
}

/** The course's paths, in the language of the page. */
export function pagePaths(): LearningPath[] {
  return pathsIn(currentSite().course, currentLanguage());
}

/** The languages whose pages are below their code. */
export function prefixes(): string[] {
  return currentSite().course.languages.filter((language) => language !== DEFAULT_LANGUAGE);
}

/** What a route below `routes/[language]/` exports, to serve the page of an English route in the other languages. */
export function translatedRoute<Data>(
  route: { readonly handler: RouteHandler<Data>; readonly exportedParams?: () => Params[] },
): { handler: RouteHandler<Data>; exportedParams(): Params[] } {
  return {
    handler: {
      GET: (context) => prefixes().includes(context.params.language) ? route.handler.GET(context) : noSuchPage(),
    },
    exportedParams: () =>
      prefixes().flatMap((language) => (route.exportedParams?.() ?? [{}]).map((params) => ({ ...params, language }))),
  };
}
