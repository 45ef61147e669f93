import { extname } from "node:path";
import { STRINGS } from "../../client/strings.ts";
import type { SiteFiles } from "./checkout.ts";

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".svg": "image/svg+xml",
};

/** The file that a URL's path names. A page is found with or without its trailing slash. */
function findFile(files: SiteFiles, base: string, pathname: string): string | undefined {
  if (!`${pathname}/`.startsWith(base)) return undefined;
  try {
    const path = decodeURIComponent(pathname.slice(base.length));
    return [path, `${path}index.html`, `${path}/index.html`].find((candidate) => files.has(candidate));
  } catch (error) {
    if (error instanceof URIError) return undefined;
    throw error;
  }
}

/** Answers from memory, so no request can reach a file outside the site. */
export function respond(files: SiteFiles, base: string, request: Request): Response {
  if (request.method !== "GET" && request.method !== "HEAD") {
    return new Response(null, { status: 405, headers: { allow: "GET, HEAD" } });
  }
  const file = findFile(files, base, new URL(request.url).pathname);
  if (file === undefined) return new Response(STRINGS.site.notFound, { status: 404 });
  return new Response(files.get(file)?.slice(), {
    headers: {
      "content-type": CONTENT_TYPES[extname(file)] ?? "application/octet-stream",
      "cache-control": "no-cache",
      "x-content-type-options": "nosniff",
    },
  });
}

/** Listens on loopback only. Port 0 takes any free port. */
export function serveSite(files: SiteFiles, base: string, port: number): Deno.HttpServer<Deno.NetAddr> {
  return Deno.serve({ hostname: "127.0.0.1", port, onListen: () => {} }, (request) => respond(files, base, request));
}
