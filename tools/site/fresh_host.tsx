/** What `main.ts` adds to Fresh. It imports nothing of Fresh's, so it is type-checked and tested without JSR. */
import { readFileSync } from "node:fs";
import type { VNode } from "preact";
import { courseIndexUrl, WORKER_PATH } from "../../client/site/urls.ts";
import type { Course } from "../lessons/course.ts";
import { loadCourse } from "../lessons/load_course.ts";
import { indexOfSite } from "./course_index.ts";
import { inRequest } from "./current_request.ts";
import { lessonImages } from "./lesson_images.ts";
import { NotFoundPage } from "./not_found_page.tsx";
import { CONTENT_SECURITY_POLICY, POLICY_HEADER } from "./security_policy.ts";
import { fileResponse, findFile } from "./server.ts";

/** The part of Fresh's `Context` that is used here. */
export interface FreshContext {
  readonly url: URL;
  readonly req: Request;
  /** Runs the route. Throws an error with a `status` of 404 if none matches. */
  next(): Promise<Response>;
  /** Renders a page inside `routes/_app.tsx`. */
  render(page: VNode, init: ResponseInit): Promise<Response>;
}

let servedCourse: Course | undefined;

/** Sets the course that this process serves. Without a call, it is the built-in one. */
export function serveCourse(course: Course): void {
  servedCourse = course;
}

function imageResponse(course: Course, pathname: string): Response | undefined {
  const loaded = course.parsed.find(({ lesson }) => pathname.startsWith(`/lessons/${lesson.id}/`));
  const images = loaded && lessonImages(loaded, course);
  const path = images && findFile(images, "/", pathname);
  return path ? fileResponse(path, readFileSync(images.get(path)!)) : undefined;
}

function indexResponse(course: Course, pathname: string): Response | undefined {
  const language = course.languages.find((language) => courseIndexUrl("/", language) === pathname);
  if (language === undefined) return undefined;
  return fileResponse(pathname, JSON.stringify(indexOfSite({ base: "/", course }, language)));
}

/** The route's response, or nothing if there is no such page. */
async function routeResponse(context: FreshContext): Promise<Response | undefined> {
  try {
    const response = await context.next();
    return response.status === 404 ? undefined : response;
  } catch (error) {
    if (error instanceof Error && "status" in error && error.status === 404) return undefined;
    throw error;
  }
}

/** Gives the policy to the worker, which runs the user's code. It must come before Fresh's `staticFiles`. */
export async function workerPolicy(context: Pick<FreshContext, "url" | "next">): Promise<Response> {
  const response = await context.next();
  if (context.url.pathname === `/${WORKER_PATH}`) response.headers.set(POLICY_HEADER, CONTENT_SECURITY_POLICY);
  return response;
}

/** Serves images and the search's index, runs each route in its request's language, and answers a 404 with a page. */
export async function courseMiddleware(context: FreshContext): Promise<Response> {
  const course = servedCourse ??= loadCourse();
  const { pathname } = context.url;
  const file = ["GET", "HEAD"].includes(context.req.method)
    ? imageResponse(course, pathname) ?? indexResponse(course, pathname)
    : undefined;
  return file ?? await inRequest(
    { base: "/", course, isServedByFresh: true },
    pathname,
    // Fresh would render a `routes/_404.tsx` after this middleware has returned, and so outside the request's language.
    async () => await routeResponse(context) ?? await context.render(<NotFoundPage />, { status: 404 }),
  );
}
