import { extname } from "node:path";
import { STRINGS } from "../../client/strings/mod.ts";
import type { ExportedSite } from "./exporter.tsx";
import { CONTENT_SECURITY_POLICY, POLICY_HEADER } from "./security_policy.ts";

const CONTENT_TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".avif": "image/avif",
  ".pdf": "application/pdf",
};

/** The file that a URL's path names. A page is found with or without its trailing slash. */
export function findFile(site: ReadonlyMap<string, unknown>, base: string, pathname: string): string | undefined {
  if (!`${pathname}/`.startsWith(base)) return undefined;
  try {
    const path = decodeURIComponent(pathname.slice(base.length));
    return [path, `${path}index.html`, `${path}/index.html`].find((candidate) => site.has(candidate));
  } catch (error) {
    if (error instanceof URIError) return undefined;
    throw error;
  }
}

export function fileResponse(name: string, contents: Uint8Array | string, status = 200): Response {
  return new Response(contents.slice(), {
    status,
    headers: {
      "content-type": CONTENT_TYPES[extname(name).toLowerCase()] ?? "application/octet-stream",
      "cache-control": "no-cache",
      "x-content-type-options": "nosniff",
      // On a PDF, the policy would block the browser's own viewer.
      .../\.(html|js)$/.test(name) && { [POLICY_HEADER]: CONTENT_SECURITY_POLICY },
    },
  });
}

/** A path is looked up in the site's list and never on the disk, so no request can reach a file outside the site. */
export async function respond(site: ExportedSite, base: string, request: Request): Promise<Response> {
  if (request.method !== "GET" && request.method !== "HEAD") {
    return new Response(null, { status: 405, headers: { allow: "GET, HEAD" } });
  }
  const file = findFile(site, base, new URL(request.url).pathname);
  if (file === undefined) return new Response(STRINGS.site.notFound, { status: 404 });
  return fileResponse(file, await site.get(file)!());
}

/** Listens on loopback only. Port 0 takes any free port. */
export function serveSite(site: ExportedSite, base: string, port: number): Deno.HttpServer<Deno.NetAddr> {
  return Deno.serve({ hostname: "127.0.0.1", port, onListen: () => {} }, (request) => respond(site, base, request));
}
