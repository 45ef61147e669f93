import type { JSX } from "preact";
import type { SetAsideLine } from "../../client/network/set_aside_lines.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { shortened } from "../common/caps.tsx";
import { Notice } from "../common/notice.tsx";

/** Names the first console line that the run on show leaves out, and counts the others. */
export function SetAsideNotice({ lines = [] }: { lines: readonly SetAsideLine[] | undefined }): JSX.Element | null {
  if (lines.length === 0) return null;
  const [{ code, reason }] = lines;
  const words = STRINGS.setAside;
  const first = words.line({ code: shortened(code), reason: shortened(reason) });
  return <Notice text={lines.length > 1 ? `${first} ${words.others({ count: lines.length - 1 })}` : first} />;
}
