import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { keyOfCode } from "../../../client/play/key_map.ts";
import { PlaySession } from "../../../client/play/play_session.ts";
import { PLAY_STRINGS as words } from "../../../client/strings/play.ts";
import { classes } from "../../common/pointing.ts";
import type { PaneProps } from "../panes/pane.ts";
import { KeyPad } from "./key_pad.tsx";
import { PlayBar } from "./play_bar.tsx";
import { PlayMaps } from "./play_maps.tsx";

/** Whether the control that has the focus needs this key for itself. */
function isForControl({ target, code }: KeyboardEvent): boolean {
  if (target instanceof HTMLInputElement) return code.startsWith("Arrow");
  if (target instanceof HTMLButtonElement) return code === "Space" || code === "Enter";
  return target instanceof HTMLSelectElement;
}

/** Steering a player in real time. Keys are heard only while the focus is inside, and play pauses when it leaves. */
export function PlayPane(pane: PaneProps): JSX.Element {
  const { inspection } = pane;
  const session = useMemo(() => new PlaySession(inspection.run, inspection.cursor), [inspection]);
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const close = session.open();
    const pauseIfHidden = (): void => void (document.hidden && session.stop({ kind: "paused" }));
    document.addEventListener("visibilitychange", pauseIfHidden);
    return (): void => {
      document.removeEventListener("visibilitychange", pauseIfHidden);
      close();
    };
  }, [session]);

  const focusGame = (): void => box.current?.focus({ preventScroll: true });
  const press = (holder: string, key: string): void => {
    session.start();
    session.press(holder, key);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "Escape") return session.stop();
    // While Command is down, macOS does not say when other keys come up.
    if (event.key === "Meta") return session.stop({ kind: "paused" });
    const key = keyOfCode(event.code, session.keys.value ?? []);
    if (!key || event.ctrlKey || event.metaKey || event.altKey || isForControl(event)) return;
    event.preventDefault();
    if (!event.repeat && (session.status.value !== "stopped" || event.key !== "Shift")) press(event.code, key);
  };
  if (session.player.value === undefined) return <p class="caption">{words.noPlayers}</p>;
  return (
    <div
      ref={box}
      class={classes("play-pane map-pane", session.status.value !== "stopped" && "is-live")}
      data-status={session.status.value}
      role="application"
      aria-label={words.stage}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onKeyUp={({ code }) => session.release(code)}
      onFocusOut={({ relatedTarget, currentTarget }) =>
        currentTarget.contains(relatedTarget as Node | null) || session.stop({ kind: "paused" })}
    >
      <PlayBar session={session} focusGame={focusGame} />
      <PlayMaps {...pane} session={session} />
      <KeyPad
        session={session}
        onPress={(holder, key) => {
          focusGame();
          press(holder, key);
        }}
      />
    </div>
  );
}
