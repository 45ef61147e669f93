/** Runs on every page before its first paint, so it stays small. */
import { openInChosenLanguage } from "../site/chosen_language.ts";
import { followPreferences } from "../storage/preferences.ts";

const root = document.documentElement;
/** The offline copy starts this long after the page has loaded, so as not to compete with the page's own downloads. */
const OFFLINE_AFTER_MS = 3000;

function keepForOffline(): void {
  // `serviceWorker` is absent over plain HTTP, and registering may be refused. The site then works only online.
  navigator.serviceWorker?.register(`${root.dataset.base}service_worker.js`).catch(() => {});
}

followPreferences();
if (self !== top || new URLSearchParams(location.search).has("embed")) root.dataset.embedded = "";
else {
  openInChosenLanguage();
  if ("offlineCopy" in root.dataset) addEventListener("load", () => setTimeout(keepForOffline, OFFLINE_AFTER_MS));
}
