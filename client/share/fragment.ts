import { STRINGS } from "../strings/mod.ts";
import type { OpenedLink, Shared } from "./share_link.ts";

export const SHARE_PREFIX = "#share=";

// The codec is loaded only when a link is made or opened, which keeps it out of a page's first download.

export function isShareFragment(fragment: string): boolean {
  return fragment.startsWith(SHARE_PREFIX);
}

export async function openShareFragment(fragment: string): Promise<OpenedLink> {
  const codec = await import("./share_link.ts").catch(() => undefined);
  if (codec) return codec.decodeShare(fragment);
  const message = STRINGS.share.notLoaded;
  return { diagnostic: { severity: "error", code: "input", message, file: "<link>", line: 1, column: 1 } };
}

/** A link to the present page. Gives nothing for more than a link may hold. */
export async function shareUrl(shared: Shared): Promise<string | undefined> {
  const fragment = (await import("./share_link.ts")).encodeShare(shared);
  return fragment && location.origin + location.pathname + fragment;
}

/** Once the user has kept or left what a link brought, a reload should not bring it back. */
export function forgetShareFragment(): void {
  if (isShareFragment(location.hash)) history.replaceState(null, "", location.pathname + location.search);
}
