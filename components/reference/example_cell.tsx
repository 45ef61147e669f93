import type { ComponentChildren, JSX } from "preact";
import { encodeShare } from "../../client/share/share_link.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { playgroundUrl } from "../../client/site/urls.ts";
import type { SourceFile } from "../../core/cpp/mod.ts";

export type Tone = "yes" | "partly" | "no" | "fault";

interface ExampleCellProps {
  readonly base: string;
  readonly cell: { readonly files: readonly SourceFile[]; readonly isRecalled: boolean };
  readonly tone: Tone;
  readonly children: ComponentChildren;
}

export const RECALLED_MARK = "†";

/** A result, which opens its example in the playground. */
export function ExampleCell({ base, cell: { files, isRecalled }, tone, children }: ExampleCellProps): JSX.Element {
  return (
    <td>
      <a class={`example-cell example-${tone}`} href={playgroundUrl(base) + encodeShare({ files })}>
        <span>
          {children}
          {isRecalled && (
            <>
              <span aria-hidden="true" title={STRINGS.reference.recalledNote}>&nbsp;{RECALLED_MARK}</span>
              <span class="visually-hidden">{` (${STRINGS.reference.recalled})`}</span>
            </>
          )}
        </span>
      </a>
    </td>
  );
}
