import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { haveSameBits } from "../../client/bits/changed_bits.ts";
import type { PlaygroundSession } from "../../client/playground/playground_session.ts";
import type { Highlight } from "../../client/bits/selection.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { BitTotal } from "../bits/bit_total.tsx";
import { BitView } from "../bits/bit_view.tsx";
import { shortened } from "../common/caps.tsx";
import { usePrevious } from "../common/use_previous.ts";
import { DecodeForm } from "./decode_form.tsx";

/** The bits, with the two ways to tamper with them: other bytes, and flipped bits. */
export function WirePane({ session, highlight }: { session: PlaygroundSession; highlight: Highlight }): JSX.Element {
  const words = STRINGS.decode;
  const { reception, name = "", isStale, decodeProblems } = session.run.value;
  const [isOn, setOn] = useState(false);
  const subject = `${session.openings.value} ${name}`;
  // Flipped and captured bits are not compared with the previous result, since no edit changed them.
  const isIntact = reception?.source === "sent" && reception.flips.length === 0;
  const previous = usePrevious(
    isIntact ? reception.stream : undefined,
    !session.isRunning.value,
    subject,
    haveSameBits,
  );
  const flipCount = session.flips.value.length;
  // The marks come from the result and not from `session.flips`, so that none is on a digit that has not changed yet.
  const flipping = { flipped: reception?.flips ?? [], isOn: isOn && !isStale, onFlip: session.flip.bind(session) };
  return (
    <section id="bits" class="bits-pane" aria-label={STRINGS.sections.bits}>
      <BitTotal
        bitCount={reception?.stream.bitCount}
        before={previous?.bitCount}
        scope={reception?.source === "captured"
          ? words.scope({ struct: name })
          : STRINGS.bits.ofStruct({ struct: name })}
        isRunning={session.isRunning}
        isStale={isStale}
      />
      <DecodeForm key={session.openings.value} session={session} />
      {decodeProblems.map(({ message }, index) => <p key={index} class="pane-note refusal">{shortened(message)}</p>)}
      {reception && (
        <>
          <div class="flip-bar">
            <button type="button" aria-pressed={isOn} disabled={isStale} onClick={() => setOn(!isOn)}>
              {words.flip}
            </button>
            {flipCount > 0
              ? (
                <>
                  <span class="badge error">{words.flipped({ count: flipCount })}</span>
                  <button type="button" onClick={() => session.restoreBits()}>{words.restore}</button>
                </>
              )
              : <span class="muted">{isOn ? words.flipHelp : words.flipOffer}</span>}
          </div>
          <BitView stream={reception.stream} previous={previous} highlight={highlight} flipping={flipping} />
        </>
      )}
    </section>
  );
}
