/** Runs on every page before its first paint, so it stays small. */
import { followPreferences } from "../storage/preferences.ts";

const root = document.documentElement;
/** Copying the whole site waits until the page has had the connection to itself. */
const OFFLINE_AFTER_MS = 3000;

function keepForOffline(): void {
  // It is absent over plain HTTP, and may be refused. The site then simply needs its server.
  navigator.serviceWorker?.register(`${root.dataset.base}service_worker.js`).catch(() => {});
}

followPreferences();
if (self !== top || new URLSearchParams(location.search).has("embed")) root.dataset.embedded = "";
else if ("offlineCopy" in root.dataset) addEventListener("load", () => setTimeout(keepForOffline, OFFLINE_AFTER_MS));
