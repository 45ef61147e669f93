import type { JSX } from "preact";
import { type Given, pickedEntries } from "../../client/project/given_entries.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { PROJECT_STRINGS } from "../../client/strings/project_strings.ts";

/** Preact's types lack this attribute. */
function pickFolders(input: HTMLInputElement | null): void {
  input?.setAttribute("webkitdirectory", "");
}

/** The buttons that open files and a folder. */
export function FilePickers({ onPick }: { onPick: (given: readonly Given[]) => void }): JSX.Element {
  const pick = (input: HTMLInputElement): void => {
    onPick(pickedEntries([...input.files ?? []]));
    // Clears the input, so that picking the same file again counts as a change.
    input.value = "";
  };
  return (
    <>
      <label class="button file-picker">
        {STRINGS.playground.openFiles}
        <input type="file" multiple onChange={({ currentTarget }) => pick(currentTarget)} />
      </label>
      <label class="button file-picker">
        {PROJECT_STRINGS.project.openFolder}
        <input type="file" ref={pickFolders} onChange={({ currentTarget }) => pick(currentTarget)} />
      </label>
    </>
  );
}
