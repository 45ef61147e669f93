import type { JSX } from "preact";
import { baseName } from "../../client/project/file_tree.ts";
import type { Location } from "../../core/cpp/mod.ts";
import { Identifier } from "../common/identifier.tsx";

interface PlaceLinkProps {
  readonly at: Location;
  /** By default, the file's name and the line. */
  readonly text?: string;
  readonly onJump: (at: Location) => void;
}

/** Leads to a line of the code. */
export function PlaceLink({ at, text, onJump }: PlaceLinkProps): JSX.Element {
  return (
    <button type="button" class="plain place-link" title={`${at.file}:${at.line}`} onClick={() => onJump(at)}>
      {text === undefined ? `${baseName(at.file)}:${at.line}` : <Identifier name={text} />}
    </button>
  );
}
