import type { JSX } from "preact";
import type { StorageNotice } from "../../client/storage/storage_slot.ts";
import type { UserStorage } from "../../client/storage/user_storage.ts";
import { downloadWork } from "../../client/storage/work_file.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { Notice } from "../common/notice.tsx";

/** Says that work could not be saved or read, and offers an export of what is not saved. */
export function StorageWarning(
  { storage, notice }: { storage: UserStorage; notice: StorageNotice | undefined },
): JSX.Element | null {
  if (notice === undefined && !storage.records.isFailing.value) return null;
  return (
    <Notice isWarning text={notice ? STRINGS.editor.storage[notice] : STRINGS.workspaces.unsaved}>
      {notice !== "set aside" && (
        <button type="button" onClick={() => downloadWork(storage)}>{STRINGS.work.export}</button>
      )}
    </Notice>
  );
}
