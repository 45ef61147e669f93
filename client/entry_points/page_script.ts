/** Runs on every page before its first paint, so it stays small. */
import { openInChosenLanguage } from "../site/chosen_language.ts";
import { followPreferences } from "../storage/preferences.ts";

const root = document.documentElement;
/** The offline copy starts once the page has been ready for this long, so as not to compete with its own downloads. */
const OFFLINE_AFTER_MS = 3000;

/** A workbench is ready when its editor has come, which waits for the first bits. */
function keepForOfflineOnceReady(): void {
  if (document.querySelector(".editor-placeholder")) setTimeout(keepForOfflineOnceReady, OFFLINE_AFTER_MS / 10);
  else setTimeout(keepForOffline, OFFLINE_AFTER_MS);
}

function keepForOffline(): void {
  // `serviceWorker` is absent over plain HTTP, and registering may be refused. The site then works only online.
  navigator.serviceWorker?.register(`${root.dataset.base}service_worker.js`).catch(() => {});
}

followPreferences();
if (self !== top || new URLSearchParams(location.search).has("embed")) root.dataset.embedded = "";
else {
  openInChosenLanguage();
  if ("offlineCopy" in root.dataset) addEventListener("load", keepForOfflineOnceReady);
}
