// Runs in the browser, on each page that `start` serves.
import { LIVE_PATHS, type PageState, PANEL_ID } from "./page_state.ts";

const RECONNECT_MS = 1000;

const panel = document.getElementById(PANEL_ID)!;
let state: PageState | undefined;
let isReloading = false;

/** A figure that was not ready when the page was made may appear at any time, as in a hint. */
function fillFigures(): void {
  for (const gap of document.querySelectorAll<HTMLElement>("[data-figure]")) {
    const text = state?.figures[gap.dataset.figure!];
    if (text !== undefined) gap.replaceWith(text);
  }
}

async function refresh(): Promise<void> {
  const response = await fetch(`${LIVE_PATHS.state}?page=${encodeURIComponent(location.pathname)}`);
  const next: PageState = await response.json();
  // A second reload would start the first one over.
  if (isReloading) return;
  isReloading = next.version !== panel.dataset.version;
  if (isReloading) return location.reload();
  if (next.panel !== state?.panel) panel.innerHTML = next.panel;
  state = next;
  fillFigures();
}

function connect(): void {
  const socket = new WebSocket(location.origin.replace(/^http/, "ws") + LIVE_PATHS.changes);
  // If the server has gone, the socket closes too, and the page asks again once it is back.
  socket.onopen = socket.onmessage = (): Promise<void> => refresh().catch(() => {});
  socket.onclose = (): void => {
    setTimeout(connect, RECONNECT_MS);
  };
}

if (panel.dataset.hasGaps) new MutationObserver(fillFigures).observe(document.body, { childList: true, subtree: true });
connect();
