import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { PLAYGROUND_STRINGS } from "../../client/strings/playground_strings.ts";
import { Dialog } from "../common/dialog.tsx";
import { singleClick } from "../common/single_click.ts";
import { WorkTransfer } from "../course/work_transfer.tsx";

function WorkspaceSettings({ session, close }: { session: PlaygroundSession; close: () => void }): JSX.Element {
  const words = STRINGS.workspaces;
  const { open } = session;
  const { id, name } = open.current.value;
  const [text, setText] = useState(name);
  const [problem, setProblem] = useState<string>();
  const [isConfirming, setConfirming] = useState(false);
  const rename = (event: Event): void => {
    event.preventDefault();
    const name = text.trim();
    if (name === "") return setProblem(words.badName);
    if (open.listed.value.some((other) => other.name === name && other.id !== id)) {
      return setProblem(words.nameTaken({ name }));
    }
    open.change({ name });
    close();
  };
  const remove = (): void => {
    open.delete();
    close();
  };
  return (
    <>
      <form class="dialog-row" onSubmit={rename}>
        <input
          type="text"
          aria-label={words.name}
          autocomplete="off"
          maxLength={100}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
        <button type="submit">{PLAYGROUND_STRINGS.files.saveName}</button>
      </form>
      {problem && <p class="refusal" role="alert">{problem}</p>}
      {open.standing.value === "stored" && (
        <div class="dialog-row">
          <button type="button" onClick={singleClick(() => setConfirming(!isConfirming))}>
            {isConfirming ? PLAYGROUND_STRINGS.files.cancel : words.delete}
          </button>
          {isConfirming && (
            <>
              <p role="alert">{words.confirm({ name })}</p>
              <button type="button" class="refusal" onClick={singleClick(remove)}>{words.confirmed}</button>
            </>
          )}
        </div>
      )}
      <WorkTransfer base={open.storage.base} lessons={[]} />
    </>
  );
}

/** Chooses among the workspaces, and renames or deletes the one on show. */
export function WorkspacePicker({ session }: { session: PlaygroundSession }): JSX.Element {
  const words = STRINGS.workspaces;
  const { current, listed } = session.open;
  const [isManaging, setManaging] = useState(false);
  const { id, name } = current.value;
  const entries = [{ id, name }, ...listed.value.filter((other) => other.id !== id)]
    .sort((first, second) => first.name.localeCompare(second.name, undefined, { numeric: true }));
  return (
    <div class="workspace-picker">
      <label>
        {words.label}
        <select value={id} onChange={({ currentTarget }) => session.open.openStored(currentTarget.value)}>
          {entries.map(({ id, name }) => <option key={id} value={id}>{name}</option>)}
        </select>
      </label>
      <button type="button" aria-haspopup="dialog" onClick={() => setManaging(true)}>{words.manage}</button>
      {isManaging && (
        <Dialog heading={words.label} onClose={() => setManaging(false)}>
          {(close) => <WorkspaceSettings session={session} close={close} />}
        </Dialog>
      )}
    </div>
  );
}
