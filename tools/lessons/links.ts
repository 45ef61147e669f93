import { dirname, extname } from "node:path";
import { findPath } from "../../core/course/format/lesson_files.ts";
import type { Edition } from "../../core/course/format/lesson_editions.ts";
import { proseOf } from "../../core/course/format/lesson_text.ts";
import { diagnostic, didYouMean } from "../../core/cpp/mod.ts";
import { Mistakes } from "../../core/input/mod.ts";
import { filesIn } from "../site/checkout.ts";
import { type Course, type CourseProblem, type LoadedLesson, onDisk } from "./course.ts";
import { staysInside } from "./disk.ts";
import { type LinkUse, Prose } from "./markdown.ts";

export type LinkTarget =
  | { readonly kind: "external" }
  /** `path` is below the home page of a language. */
  | { readonly kind: "page"; readonly path: string }
  /** `path` is within the lesson's folder. */
  | { readonly kind: "file"; readonly path: string }
  /** A link from a built-in lesson to a lesson that this course leaves out. */
  | { readonly kind: "absent" }
  | { readonly kind: "broken"; readonly cause: string };

const IMAGE_TYPES = [".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg"];
const PUBLISHED_TYPES = [...IMAGE_TYPES, ".pdf"];

function broken(cause: string): LinkTarget {
  return { kind: "broken", cause };
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** The paths of the site's routes that have no parameter, such as `playground/`. */
function fixedPages(): string[] {
  return filesIn("routes").filter((file) => !/[[_]/.test(file)).map((file) => file.replace(/(index)?\.tsx$/, "/"))
    .map((path) => path.replace(/(^|\/)\/$/, "$1"));
}

function fileTarget({ paths }: LoadedLesson, written: string, isImage: boolean): LinkTarget {
  const path = paths.has(written) ? written : new Mistakes().attempt(() => findPath(paths.keys(), written));
  if (path === undefined) return broken(`the lesson has no such file.${didYouMean(written, paths.keys())}`);
  const types = isImage ? IMAGE_TYPES : PUBLISHED_TYPES;
  if (!types.includes(extname(path).toLowerCase())) return broken(`the file must be one of ${types.join(" ")}`);
  const full = paths.get(path)!;
  const folder = path.split("/").reduce((inner) => dirname(inner), full);
  return staysInside(folder, full) ? { kind: "file", path } : broken("it leads out of the lesson's folder.");
}

/** Finds what a link points to. A path may be absolute, without the site's base, or relative to `lesson.md`. */
export function resolveLink({ href, isImage }: LinkUse, loaded: LoadedLesson, course: Course): LinkTarget {
  const written = href.replaceAll("%5C", "/");
  if (/^[a-z]:\//i.test(written)) {
    return broken("it is a path on one computer. Copy the file into the lesson's folder.");
  }
  if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(written)) {
    if (written.startsWith("data:")) return { kind: "external" };
    if (isImage) return broken("the site asks nothing of other hosts. Copy the image into the lesson's folder.");
    const isWebAddress = /^(https?:\/\/|mailto:)/i.test(written) && URL.canParse(written);
    return isWebAddress ? { kind: "external" } : broken("it is not a whole address, starting with https://.");
  }
  const own = `lessons/${loaded.lesson.id}/`;
  const { pathname, search, hash } = new URL(written, `http://localhost/${own}`);
  const path = decoded(pathname.slice(1)).normalize();
  const [, id] = /^lessons\/([^/]+)(?:\/(?:lesson(?:\.[^./]+)?\.md)?)?$/.exec(path) ?? [];
  if (path.startsWith(own) && id === undefined) return fileTarget(loaded, path.slice(own.length), isImage);
  if (isImage) return broken("an image must be in the lesson's own folder.");
  if (written === "" || written.startsWith("#")) return broken("a lesson's page has no anchors to go to.");
  if (id !== undefined) {
    if (course.ids.includes(id)) return { kind: "page", path: `lessons/${id}/${search}${hash}` };
    return course.reused.includes(loaded.lesson.id)
      ? { kind: "absent" }
      : broken(`the course has no lesson '${id}'.${didYouMean(id, course.ids)}`);
  }
  const page = path.replace(/(?<=[^/])$/, "/");
  const pages = fixedPages();
  if (pages.includes(page)) return { kind: "page", path: page + search + hash };
  return broken(`the site has no such page.${didYouMean(page, pages)}`);
}

function linksIn({ lesson }: Edition): LinkUse[] {
  const links: LinkUse[] = [];
  const prose = new Prose(proseOf(lesson), (link) => {
    links.push(link);
    return link.href;
  });
  for (const piece of proseOf(lesson)) prose.block(piece);
  return links;
}

/** The lesson's own files that its prose shows or links to, by their paths within its folder. */
export function publishedFiles(loaded: LoadedLesson, course: Course): string[] {
  if (![...loaded.paths.keys()].some((path) => PUBLISHED_TYPES.includes(extname(path).toLowerCase()))) return [];
  const targets = loaded.editions.filter(({ lesson }) => course.languages.includes(lesson.language)).flatMap(linksIn)
    .map((link) => resolveLink(link, loaded, course));
  return [...new Set(targets.flatMap((target) => target.kind === "file" ? [target.path] : []))];
}

/** The lesson's links and images that do not resolve. A URL on another host is checked for its form only. */
export function brokenLinks(loaded: LoadedLesson, course: Course): CourseProblem[] {
  return loaded.editions.flatMap((edition, order) => {
    const lines = edition.source.text.split("\n");
    const reported = new Set<string>();
    return linksIn(edition).flatMap((link) => {
      const target = resolveLink(link, loaded, course);
      const written = decoded(link.href);
      if (target.kind !== "broken" || reported.has(written)) return [];
      reported.add(written);
      const starts = [written, link.href].flatMap((form) => [`(${form}`, `<${form}`, `]: ${form}`]);
      const index = lines.findIndex((line) => starts.some((start) => line.includes(start)));
      // The link is in a section that this translation leaves in English, so it was reported for lesson.md.
      if (index < 0 && order > 0) return [];
      const at = onDisk(loaded, { file: edition.source.name, line: Math.max(index, 0) + 1, column: 1 });
      const message = `The ${link.isImage ? "image" : "link"} '${written}' does not resolve: ${target.cause}`;
      const language = order > 0 ? edition.lesson.language : undefined;
      return [{ ...diagnostic("error", "link", message, at), lesson: loaded.lesson.id, language }];
    });
  });
}
