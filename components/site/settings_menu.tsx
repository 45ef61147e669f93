import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  chooseLook,
  type Look,
  resetPaneSizes,
  shownLook,
  SIZES,
  storePreferences,
  THEMES,
} from "../../client/storage/preferences.ts";
import { currentLanguage, STRINGS } from "../../client/strings/mod.ts";
import { homeUrl } from "../../client/site/urls.ts";
import { usePanel } from "../common/use_panel.ts";

const PANEL_ID = "settings-panel";

interface ChoiceProps<Value extends string> {
  readonly label: string;
  readonly values: readonly Value[];
  readonly names: Readonly<Record<Value, string>>;
  readonly chosen: Value;
  readonly onChoose: (value: Value) => void;
}

function Choice<Value extends string>({ label, values, names, chosen, onChoose }: ChoiceProps<Value>): JSX.Element {
  return (
    <div class="choice" role="group" aria-label={label}>
      <span aria-hidden="true">{label}</span>
      {values.map((value) => (
        <button
          key={value}
          type="button"
          aria-pressed={value === chosen}
          onClick={() => onChoose(value)}
        >
          {names[value]}
        </button>
      ))}
    </div>
  );
}

/** Links to this page in each language, keeping its query and fragment. Each is named in its own language. */
function LanguageLinks({ base, languages }: SettingsMenuProps): JSX.Element {
  const here = location.pathname.slice(homeUrl(base).length) + location.search + location.hash;
  return (
    <div class="choice" role="group" aria-label={STRINGS.settings.language}>
      <span aria-hidden="true">{STRINGS.settings.language}</span>
      {languages.map((language) => (
        <a
          key={language}
          class="button"
          lang={language}
          href={homeUrl(base, language) + here}
          aria-current={language === currentLanguage()}
          onClick={() => storePreferences(() => ({ language }))}
        >
          {new Intl.DisplayNames(language, { type: "language" }).of(language)}
        </a>
      ))}
    </div>
  );
}

interface SettingsMenuProps {
  readonly base: string;
  readonly languages: readonly string[];
}

export function SettingsMenu({ base, languages }: SettingsMenuProps): JSX.Element {
  const words = STRINGS.settings;
  const [shown, setShown] = useState<Look>();
  const refresh = (): void => setShown(shownLook());
  const panel = usePanel(refresh);
  const choose = (change: Partial<Look>): void => {
    chooseLook(change);
    refresh();
  };
  return (
    <>
      <button
        type="button"
        class="settings-button"
        popovertarget={PANEL_ID}
        aria-label={words.label}
        title={words.label}
        data-language={languages.length > 1 ? currentLanguage().toUpperCase() : undefined}
      />
      <div
        id={PANEL_ID}
        ref={panel}
        class="panel"
        popover="auto"
        role="group"
        aria-label={words.label}
        onToggle={refresh}
      >
        {shown && (
          <>
            <Choice
              label={words.theme}
              values={THEMES}
              names={words.themes}
              chosen={shown.theme}
              onChoose={(theme) => choose({ theme })}
            />
            <Choice
              label={words.size}
              values={SIZES}
              names={words.sizes}
              chosen={shown.size}
              onChoose={(size) => choose({ size })}
            />
            <div class="choice pane-sizes" role="group" aria-label={words.panes}>
              <span aria-hidden="true">{words.panes}</span>
              <button type="button" onClick={resetPaneSizes}>{words.resetPanes}</button>
            </div>
            {languages.length > 1 && <LanguageLinks base={base} languages={languages} />}
            {currentLanguage() !== "en" && <p class="muted">{words.translationNote}</p>}
          </>
        )}
      </div>
    </>
  );
}
