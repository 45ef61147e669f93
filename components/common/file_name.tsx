import type { JSX } from "preact";

/** Where a name is short of room, the stem is cut and the extension stays. */
export function FileName({ name }: { name: string }): JSX.Element {
  const dot = name.includes(".") ? name.lastIndexOf(".") : name.length;
  return (
    <>
      <span class="stem">{name.slice(0, dot)}</span>
      {name.slice(dot)}
    </>
  );
}
