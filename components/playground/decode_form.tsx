import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import { STRINGS } from "../../client/strings/mod.ts";

const MAX_ROWS = 4;

/** Captured bytes, which take the place of the sent value for as long as the field holds any. */
export function DecodeForm({ session: { captured } }: { session: PlaygroundSession }): JSX.Element {
  const words = STRINGS.decode;
  const { hex = "", bitCount } = captured.value ?? {};
  const [problem, setProblem] = useState<string>();
  const setBitCount = ({ value, validity }: HTMLInputElement): void => {
    setProblem(validity.valid ? undefined : words.badBitCount);
    captured.value = { hex, bitCount: validity.valid && value !== "" ? Number(value) : undefined };
  };
  const setHex = (text: string): void => {
    if (text.trim() === "") setProblem(undefined);
    captured.value = text.trim() === "" ? undefined : { hex: text, bitCount };
  };
  return (
    <div class="decode-form">
      <label class="hex">
        {words.hex}
        <textarea
          rows={Math.min(hex.split("\n").length, MAX_ROWS)}
          wrap="off"
          placeholder={words.hexPlaceholder}
          autocomplete="off"
          spellcheck={false}
          value={hex}
          onInput={({ currentTarget }) => setHex(currentTarget.value)}
        />
      </label>
      {captured.value && (
        <>
          <input
            type="text"
            class="length"
            inputMode="numeric"
            defaultValue={bitCount?.toString()}
            pattern="\d{1,9}"
            aria-label={words.bitCount}
            title={words.bitCount}
            placeholder={STRINGS.bits.unit({ count: 0 })}
            onInput={({ currentTarget }) => setBitCount(currentTarget)}
          />
          <button type="button" onClick={() => setHex("")}>{words.clear}</button>
          {problem && <p class="refusal">{problem}</p>}
        </>
      )}
    </div>
  );
}
