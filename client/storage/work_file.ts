import { MAX_EXPORT_MB, readWorkExport, writeWorkExport } from "../../core/course/format/work_export.ts";
import { decodeText } from "../../core/cpp/source_text.ts";
import { STRINGS } from "../strings/mod.ts";
import { downloadText } from "./download.ts";
import { storedPreferences } from "./preferences.ts";
import { announceStorageChange } from "./storage_slot.ts";
import type { UserStorage } from "./user_storage.ts";
import { type LessonImport, lessonOwner } from "./work_store.ts";
import { workspaceOwner } from "./workspace_store.ts";

const FILE_NAME = "replab-work.json";

export interface ImportReport extends LessonImport {
  readonly workspaces: number;
  /** Whether the database refused the versions and workspaces. */
  readonly isHistoryUnsaved: boolean;
}

/** It includes what the page holds and the storage would not take. */
export async function exportText(storage: UserStorage, hasWorkspaces: boolean = true, name?: string): Promise<string> {
  const workspaces = hasWorkspaces ? await storage.workspaces.all() : [];
  const versions = (await storage.versions.all())
    .filter(({ owner }) => hasWorkspaces || owner.startsWith(lessonOwner("")));
  return writeWorkExport(storage.work.all(), { versions, workspaces }, name);
}

export async function downloadWork(
  storage: UserStorage,
  hasWorkspaces: boolean = true,
  name: string | undefined = storedPreferences().name,
): Promise<void> {
  downloadText(FILE_NAME, await exportText(storage, hasWorkspaces, name), "application/json");
}

export async function importWork(storage: UserStorage, file: Blob): Promise<ImportReport | { fault: string }> {
  if (file.size > MAX_EXPORT_MB * 2 ** 20) return { fault: STRINGS.work.tooLarge({ megabytes: MAX_EXPORT_MB }) };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (bytes === undefined) return { fault: STRINGS.work.unreadable };
  const read = readWorkExport(decodeText(new Uint8Array(bytes)));
  if ("fault" in read) return read;
  const { lessons, versions = [], workspaces = [] } = read;
  const owners = new Map<string, string>();
  for (const workspace of workspaces) {
    owners.set(workspaceOwner(workspace.id), workspaceOwner(await storage.workspaces.import(workspace)));
  }
  storage.versions.addMissing(
    versions.map((version) => ({ ...version, owner: owners.get(version.owner) ?? version.owner })),
  );
  const report = storage.work.import(lessons);
  storage.host.askToPersist();
  announceStorageChange();
  await storage.records.flush();
  return { ...report, workspaces: workspaces.length, isHistoryUnsaved: storage.records.isFailing.peek() };
}
