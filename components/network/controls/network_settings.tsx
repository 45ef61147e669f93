import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Experimenter } from "../../../client/network/experimenter.ts";
import { STRINGS } from "../../../client/strings/mod.ts";
import { classes } from "../../common/pointing.ts";

const words = STRINGS.experiment;

const SLIDERS = [
  { name: "latencyMs", max: 500, step: 5 },
  { name: "jitterMs", max: 200, step: 5 },
  { name: "loss", max: 0.9, step: 0.01 },
] as const;
const MAX_SEED = 2 ** 31 - 1;

function settingText(name: typeof SLIDERS[number]["name"], value: number): string {
  return name === "loss" ? words.percent({ percent: value * 100 }) : STRINGS.network.time({ ms: value });
}

/** The sliders open over the panes above, so the views below stay in sight while they are dragged. */
export function NetworkSettings(
  { experimenter, hasChecks }: { experimenter: Experimenter; hasChecks: boolean },
): JSX.Element {
  const box = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const closeFromOutside = ({ target }: PointerEvent): void => {
      if (box.current && !box.current.contains(target as Node)) box.current.open = false;
    };
    document.addEventListener("pointerdown", closeFromOutside);
    return (): void => document.removeEventListener("pointerdown", closeFromOutside);
  }, []);
  const closeOnEscape = ({ key, currentTarget }: JSX.TargetedKeyboardEvent<HTMLDetailsElement>): void => {
    if (key !== "Escape") return;
    currentTarget.open = false;
    currentTarget.querySelector("summary")?.focus();
  };
  const network = experimenter.network.value;
  return (
    <details class="network-settings" ref={box} onKeyDown={closeOnEscape}>
      <summary class={classes("button", experimenter.hasOwnNetwork.value && "is-changed")}>
        {words.network}{" "}
        {network && <span>{words.summary({ latency: network.latencyMs, loss: network.loss * 100 })}</span>}
      </summary>
      {network && (
        <div class="settings-sheet">
          {SLIDERS.map(({ name, max, step }) => (
            <label key={name}>
              <span>{words.settings[name]}</span>
              <input
                type="range"
                max={Math.max(max, network[name])}
                step={step}
                value={network[name]}
                aria-label={words.settings[name]}
                aria-valuetext={settingText(name, network[name])}
                onInput={({ currentTarget }) => experimenter.setNetwork({ [name]: currentTarget.valueAsNumber })}
              />
              <span>{settingText(name, network[name])}</span>
            </label>
          ))}
          <label>
            <span>{words.settings.seed}</span>
            <input
              type="number"
              min={0}
              max={MAX_SEED}
              required
              value={network.seed}
              onInput={({ currentTarget: { validity, valueAsNumber } }) =>
                validity.valid && experimenter.setNetwork({ seed: valueAsNumber })}
            />
          </label>
          <p class="muted">{words.networkHelp} {hasChecks && words.checksApart}</p>
          <button type="button" onClick={() => experimenter.resetNetwork()}>{words.resetNetwork}</button>
        </div>
      )}
    </details>
  );
}
