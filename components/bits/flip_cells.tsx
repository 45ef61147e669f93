import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { STRINGS } from "../../client/strings/mod.ts";

export interface Flipping {
  readonly flipped: readonly number[];
  /** While it is off, the flipped bits are only marked. */
  readonly isOn: boolean;
  readonly onFlip: (bit: number) => void;
}

interface FlipCellsProps {
  readonly flipping: Flipping;
  readonly start: number;
  readonly bitsPerRow: number;
  /** How many bits the whole grid draws. */
  readonly bitCount: number;
  /** The grid's one tab stop. The arrow keys move it. */
  readonly cursor: Signal<number>;
}

/**
 * A button over each bit of one row. The buttons are separate from the fields, which a flip redraws, so they keep the
 * focus.
 */
export function FlipCells({ flipping, start, bitsPerRow, bitCount, cursor }: FlipCellsProps): JSX.Element {
  const { flipped, isOn, onFlip } = flipping;
  const bits = Array.from({ length: Math.min(bitsPerRow, bitCount - start) }, (_, index) => start + index);
  const move = (event: JSX.TargetedKeyboardEvent<HTMLElement>, bit: number): void => {
    const targets: Readonly<Record<string, number | undefined>> = {
      ArrowLeft: bit - 1,
      ArrowRight: bit + 1,
      ArrowUp: bit - bitsPerRow,
      ArrowDown: bit + bitsPerRow,
      Home: 0,
      End: bitCount - 1,
    };
    if (targets[event.key] === undefined) return;
    event.preventDefault();
    event.currentTarget.closest(".bit-grid")?.querySelector<HTMLElement>(`[data-bit="${targets[event.key]}"]`)?.focus();
  };
  return (
    <div class="flip-cells">
      {bits.filter((bit) => isOn || flipped.includes(bit)).map((bit) => (
        <button
          key={bit}
          type="button"
          class="plain"
          style={{ gridColumn: bit - start + 1 }}
          data-bit={bit}
          disabled={!isOn}
          tabIndex={bit === Math.min(cursor.value, bitCount - 1) ? 0 : -1}
          aria-label={STRINGS.decode.flipBit({ bit })}
          aria-pressed={flipped.includes(bit)}
          onFocus={() => cursor.value = bit}
          onKeyDown={(event) => move(event, bit)}
          onClick={() => onFlip(bit)}
        />
      ))}
    </div>
  );
}
