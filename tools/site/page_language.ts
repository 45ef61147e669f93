import type { LearningPath } from "../../client/course/learning_paths.ts";
import { currentLanguage, currentTranslation, type InterfaceTranslation } from "../../client/strings/mod.ts";
import { MOVEMENT_ENGLISH } from "../../client/strings/movement_strings.ts";
import { NETWORK } from "../../client/strings/network.ts";
import { PLAY_ENGLISH } from "../../client/strings/play.ts";
import { PLAYGROUND_ENGLISH } from "../../client/strings/playground_strings.ts";
import { PROJECT_ENGLISH } from "../../client/strings/project_strings.ts";
import { REFERENCE_ENGLISH } from "../../client/strings/reference_strings.ts";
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

const TEXTS_OUTSIDE_LESSONS = Object.keys({ ...PLAYGROUND_ENGLISH, ...PROJECT_ENGLISH, ...REFERENCE_ENGLISH });
/** Checks need three of the network's groups, in a lesson of any kind. */
const TEXTS_OF_NETWORK_VIEWS = Object.keys({ ...NETWORK, ...MOVEMENT_ENGLISH, ...PLAY_ENGLISH })
  .filter((group) => !["network", "reasons", "failures"].includes(group));

/** The translation that a page carries. A lesson's page goes without the groups of texts that it never shows. */
export function pageTranslation(lesson: Lesson | undefined): InterfaceTranslation {
  const { language, templates } = currentTranslation();
  if (!lesson) return { language, templates };
  const unused = [...TEXTS_OUTSIDE_LESSONS, ...lesson.exercise.kind === "serializer" ? TEXTS_OF_NETWORK_VIEWS : []];
  const used = Object.entries(templates).filter(([key]) => !unused.includes(key.split(".")[0]));
  return { language, templates: Object.fromEntries(used) };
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
