import type { JSX } from "preact";

const PATHS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  back: "M2 3h2v10H2zM13 3v10L5 8z",
  forward: "M12 3h2v10h-2zM3 3v10l8-5z",
  previous: "M11 3v10L4 8z",
  next: "M5 3v10l7-5z",
  plus: "M7 2h2v5h5v2H9v5H7V9H2V7h5z",
  minus: "M2 7h12v2H2z",
  close: "M3.7 2.3L8 6.6l4.3-4.3 1.4 1.4L9.4 8l4.3 4.3-1.4 1.4L8 9.4l-4.3 4.3-1.4-1.4L6.6 8 2.3 3.7z",
} as const;

interface IconButtonProps {
  readonly icon: keyof typeof PATHS;
  readonly label: string;
  /** Shown as disabled, but still focusable. A disabled button would lose the focus after repeated presses. */
  readonly isDisabled?: boolean;
  readonly onClick: (event: MouseEvent) => void;
}

export function IconButton({ icon, label, isDisabled, onClick }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      title={label}
      aria-label={label}
      aria-disabled={isDisabled}
      onClick={isDisabled ? undefined : onClick}
    >
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={PATHS[icon]} />
      </svg>
    </button>
  );
}
