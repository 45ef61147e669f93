import type { JSX } from "preact";

export interface LegendEntry {
  readonly label: string;
  /** The mark's class in the drawing, and its path in a box of 16 by 16. */
  readonly mark: string;
  readonly path: string;
}

export function Legend({ entries }: { entries: readonly LegendEntry[] }): JSX.Element {
  return (
    <ul class="legend" aria-hidden="true">
      {entries.map(({ label, mark, path }) => (
        <li key={mark}>
          <svg viewBox="0 0 16 16">
            <path class={mark} d={path} />
          </svg>
          {label}
        </li>
      ))}
    </ul>
  );
}
