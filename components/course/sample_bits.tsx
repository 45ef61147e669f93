import type { JSX } from "preact";
import { digitsOf, paletteOf } from "../../client/bits/bit_layout.ts";
import { STRINGS } from "../../client/strings/mod.ts";
import { runSerializer } from "../../core/serializer/mod.ts";

const LINES = ["Ar << bIsHoming;", "Ar.SerializeBits(&bIsHoming, 1);", "Ar.SerializeInt(Ammo, 64);", "Ar << Team;"];
const OPENING = "struct FSample { bool bIsHoming = true; uint32 Ammo = 45; uint8 Team = 3; " +
  "bool NetSerialize(FArchive& Ar, UPackageMap* Map, bool& bOutSuccess) {";

/** The home page's picture. It is run as the page is rendered, so it is what a lesson would show. */
export function SampleBits(): JSX.Element | null {
  const text = [OPENING, ...LINES, "return true; } };"].join("\n");
  const { trip } = runSerializer({ files: [{ name: "Sample.h", text }], struct: "FSample" });
  if (trip === undefined) return null;
  const palette = paletteOf(trip);
  return (
    <ul class="sample-bits">
      {trip.spans.map((span, index) => (
        <li key={index} class={palette(span)}>
          <code>{LINES[index]}</code>
          <span class="muted">{STRINGS.bits.amount({ count: span.length })}</span>
          <samp aria-hidden="true">{digitsOf(trip.hex, span.start, span.start + span.length)}</samp>
        </li>
      ))}
    </ul>
  );
}
