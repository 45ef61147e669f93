import type { JSX } from "preact";
import { renderToString } from "preact-render-to-string";
import type { Diagnostic } from "../../../core/cpp/mod.ts";
import { Mistakes } from "../../../core/input/mod.ts";
import { shownPath } from "../../cli/paths.ts";
import { readText } from "../../lessons/disk.ts";
import { LIVE_PATHS, type PageState, PANEL_ID } from "./page_state.ts";

const MAX_SHOWN = 50;
const MAX_LINE_LENGTH = 300;

function Mistake({ file, line, message }: Diagnostic): JSX.Element {
  // A mistake at line 1 is about the whole file, so no line is quoted.
  const text = line > 1 ? new Mistakes().attempt(() => readText(file))?.split("\n")[line - 1] : undefined;
  return (
    <li>
      <code>{shownPath(file)}:{line}</code>
      <p>{message}</p>
      {text && <pre>{text.slice(0, MAX_LINE_LENGTH)}</pre>}
    </li>
  );
}

export function mistakesPanel(mistakes: readonly Diagnostic[]): string {
  if (mistakes.length === 0) return "";
  return renderToString(
    <details open>
      <summary>{mistakes.length === 1 ? "1 mistake" : `${mistakes.length} mistakes`} in the course's files</summary>
      <ul>{mistakes.slice(0, MAX_SHOWN).map((mistake, index) => <Mistake key={index} {...mistake} />)}</ul>
    </details>,
  );
}

function LiveParts({ version, panel, hasGaps }: PageState & { readonly hasGaps?: boolean }): JSX.Element {
  return (
    <>
      <div
        id={PANEL_ID}
        role="status"
        data-version={version}
        data-has-gaps={hasGaps || undefined}
        dangerouslySetInnerHTML={{ __html: panel }}
      />
      <link rel="stylesheet" href={LIVE_PATHS.styles} />
      <script type="module" src={LIVE_PATHS.script}></script>
    </>
  );
}

/** A page of the site, made to follow the course's files. */
export function withLiveParts(html: string, state: PageState): string {
  const parts = renderToString(<LiveParts {...state} hasGaps={html.includes("data-figure=")} />);
  const end = html.lastIndexOf("</body>");
  return html.slice(0, end) + parts + html.slice(end);
}

/** The page for a lesson that is missing or unreadable. It reloads once the lesson can be shown. */
export function standInPage(heading: string, state: PageState): string {
  return "<!DOCTYPE html>" + renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{heading}</title>
        <link rel="icon" href="/icon.svg" />
        <link rel="stylesheet" href="/styles/base.css" />
      </head>
      <body>
        <main class="unreadable-lesson">
          <h1>{heading}</h1>
          <p>
            This page follows the course's files as you save them. <a href="/">All lessons</a>
          </p>
          <LiveParts {...state} />
        </main>
      </body>
    </html>,
  );
}
