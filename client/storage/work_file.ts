import { type CourseWork, readWorkExport, writeWorkExport } from "../../core/course/format/work_export.ts";
import { decodeText } from "../../core/cpp/source_text.ts";
import { announceStorageChange } from "./storage_slot.ts";
import { STRINGS } from "../strings/mod.ts";
import { type ImportReport, WorkStore } from "./work_store.ts";

const FILE_NAME = "replab-work.json";
/** Far more than a browser would store. */
const MAX_IMPORTED_MB = 20;

/** `unsaved` is what the page holds and the storage would not take. */
export function downloadWork(base: string, unsaved: CourseWork = new Map()): void {
  const text = writeWorkExport(new Map([...new WorkStore(base).all(), ...unsaved]));
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: FILE_NAME }).click();
  // Some browsers read the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function importWork(base: string, file: Blob): Promise<ImportReport | { fault: string }> {
  if (file.size > MAX_IMPORTED_MB * 2 ** 20) return { fault: STRINGS.work.tooLarge({ megabytes: MAX_IMPORTED_MB }) };
  const bytes = await file.arrayBuffer().catch(() => undefined);
  if (bytes === undefined) return { fault: STRINGS.work.unreadable };
  const read = readWorkExport(decodeText(new Uint8Array(bytes)));
  if ("fault" in read) return read;
  const report = new WorkStore(base).import(read.lessons);
  announceStorageChange();
  return report;
}
