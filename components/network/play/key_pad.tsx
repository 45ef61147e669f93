import type { JSX } from "preact";
import { plainName } from "../../../client/play/key_map.ts";
import type { PlaySession } from "../../../client/play/play_session.ts";
import { PLAY_STRINGS as words } from "../../../client/strings/play.ts";
import { PLAY_KEYS } from "../../../core/scenario/input/play_keys.ts";
import type { KeyBinding } from "../../../core/scenario/mod.ts";
import { classes } from "../../common/pointing.ts";

/** Under a finger, these keys are laid out as they are on a keyboard. */
const PADS = [["W", "A", "S", "D"], ["Up", "Left", "Down", "Right"], ["I", "J", "K", "L"]];

function labelOf({ input, label }: KeyBinding): string {
  return label ?? plainName(input).replace(/^Pawn\./, "");
}

interface KeyPadProps {
  readonly session: PlaySession;
  /** Starts play if it has stopped. */
  readonly onPress: (holder: string, key: string) => void;
}

/** Shows which key does what. Each is also a button to hold, for touch. */
export function KeyPad({ session, onPress }: KeyPadProps): JSX.Element {
  const keys = session.keys.value;
  const down = [...session.held.value.values()].map(({ key }) => key);
  const padOf = ({ key }: KeyBinding): string[] | undefined => PADS.find((pad) => pad.includes(key));
  const placeOf = (binding: KeyBinding): number => padOf(binding)?.indexOf(binding.key) ?? 0;
  const groups = [...Map.groupBy(keys ?? [], (binding) => padOf(binding) ?? labelOf(binding))];
  const letGo = ({ pointerId }: PointerEvent): void => session.release(`pointer ${pointerId}`);
  return (
    <div class="key-pad" role="group" aria-label={words.keys}>
      {keys?.length === 0 && <span class="muted">{words.noKeys}</span>}
      {groups.map(([group, bindings]) => (
        <div
          key={`${group}`}
          class={classes("key-group", typeof group !== "string" && bindings.length > 2 && "is-pad")}
        >
          {bindings.toSorted((first, second) => placeOf(first) - placeOf(second)).map((binding) => (
            <button
              key={binding.key}
              type="button"
              class={`key place-${placeOf(binding)}`}
              tabIndex={-1}
              aria-label={words.key({ key: PLAY_KEYS[binding.key].cap, input: labelOf(binding) })}
              aria-pressed={down.includes(binding.key)}
              onPointerDown={({ pointerId, currentTarget }) => {
                currentTarget.setPointerCapture(pointerId);
                onPress(`pointer ${pointerId}`, binding.key);
              }}
              onPointerUp={letGo}
              onPointerCancel={letGo}
              onMouseDown={(event) => event.preventDefault()}
              onContextMenu={(event) => event.preventDefault()}
            >
              {PLAY_KEYS[binding.key].cap}
            </button>
          ))}
          <span>{[...new Set(bindings.map(labelOf))].join(", ")}</span>
        </div>
      ))}
    </div>
  );
}
