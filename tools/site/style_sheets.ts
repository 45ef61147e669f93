/** The style sheets of `static/styles`. An exported page gets them as one file, which compresses to half as much. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, filesIn } from "./checkout.ts";

/** The other sheets follow these, in the order of their names, and may override them. */
const FIRST_SHEETS = ["base.css", "header.css", "home.css", "workbench.css", "guide.css", "editor.css", "values.css"];
const PLAYGROUND_SHEETS = ["playground.css", "reports.css", "project.css", "project_audit.css"];
const NETWORK_SHEETS = ["network.css", "network_drawings.css", "network_movement.css", "network_tables.css"];

/** Each joined sheet, with the sheets that its pages can do without. */
const LEFT_OUT = {
  "styles/joined/plain.css": [...PLAYGROUND_SHEETS, ...NETWORK_SHEETS, "play.css"],
  "styles/joined/serializer.css": [...PLAYGROUND_SHEETS, ...NETWORK_SHEETS, "play.css", "reference.css"],
  "styles/joined/network.css": [...PLAYGROUND_SHEETS, "play.css", "reference.css"],
  "styles/joined/with_play.css": [...PLAYGROUND_SHEETS, "reference.css"],
  "styles/joined/all.css": [] as string[],
};

export type JoinedSheet = keyof typeof LEFT_OUT;
export const JOINED_SHEETS = Object.keys(LEFT_OUT) as JoinedSheet[];

/** Paths below the site's base, in the order in which they apply. */
export function partsOf(sheet: JoinedSheet): string[] {
  return [...new Set([...FIRST_SHEETS, ...filesIn("static/styles").sort()])]
    .filter((name) => !LEFT_OUT[sheet].includes(name)).map((name) => `styles/${name}`);
}

/** Comments and indents are left out. */
export function joinedText(sheet: JoinedSheet): string {
  return partsOf(sheet).map((path) => readFileSync(join(CHECKOUT, "static", path), "utf8")).join("\n")
    .replace(/\/\*[^]*?\*\//g, "").replace(/^\s+/gm, "");
}
