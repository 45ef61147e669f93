import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { shareUrl } from "../../client/share/fragment.ts";
import type { Shared } from "../../client/share/share_link.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { usePanel } from "../common/use_panel.ts";

const PANEL_ID = "share-panel";
/** Chat programs and mail clients cut links from about here on. */
const LONG_LINK_LENGTH = 8000;

interface MadeLink {
  readonly url?: string;
  readonly status: string;
}

async function makeLink(shared: Shared): Promise<MadeLink> {
  const words = STRINGS.share;
  const url = await shareUrl(shared).catch(() => null);
  if (!url) return { status: url === null ? words.notLoaded : words.tooLarge };
  try {
    await navigator.clipboard.writeText(url);
    return { url, status: words.copied };
  } catch {
    return { url, status: words.notCopied };
  }
}

function CopyField({ label, text }: { label: string; text: string }): JSX.Element {
  return (
    <label class="copy-field">
      {label}
      <input type="text" readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
    </label>
  );
}

/** Put it first in a page's `main`. It is drawn at the end of the site's header. */
export function ShareButton({ shared }: { shared: () => Shared }): JSX.Element {
  const words = STRINGS.share;
  const [link, setLink] = useState<MadeLink>();
  const opened = async ({ newState }: { newState: string }): Promise<void> => {
    setLink(undefined);
    if (newState === "open") setLink(await makeLink(shared()));
  };
  const panel = usePanel(() => opened({ newState: "open" }));
  return (
    <div class="share">
      <button type="button" popovertarget={PANEL_ID}>{words.button}</button>
      <div
        id={PANEL_ID}
        ref={panel}
        class="panel"
        popover="auto"
        role="group"
        aria-label={words.button}
        onToggle={opened}
      >
        <p role="status">
          <strong>{link?.status}</strong>
        </p>
        {link?.url && (
          <>
            <CopyField label={words.link} text={link.url} />
            <CopyField
              label={words.embed}
              text={`<iframe src="${link.url}" title="RepLab" width="100%" height="720"></iframe>`}
            />
            <p class="muted">{words.help} {link.url.length > LONG_LINK_LENGTH && words.long}</p>
          </>
        )}
      </div>
    </div>
  );
}
