/** The server's own paths under `start`. No built site has them. */
export const LIVE_PATHS = {
  script: "/_live/script.js",
  styles: "/_live/styles.css",
  changes: "/_live/changes",
  state: "/_live/state",
} as const;

export const PANEL_ID = "live-mistakes";

/** What an open page asks for whenever something has changed. */
export interface PageState {
  /** If this is not the one that the page came with, the page loads again. */
  readonly version: string;
  /** The markup of the list of mistakes, or nothing. */
  readonly panel: string;
  /** By `ANSWER.NAME`: those that have been measured. */
  readonly figures: Readonly<Record<string, string>>;
}
