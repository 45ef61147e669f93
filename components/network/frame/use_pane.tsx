import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { STRINGS } from "../../../client/strings/mod.ts";
import type { PaneProps } from "../panes/pane.ts";

type PaneComponent = (props: PaneProps) => JSX.Element;
export type LoadPane = () => Promise<PaneComponent>;

const loaded = new Map<LoadPane, PaneComponent>();

function Loading(): JSX.Element {
  return <p class="caption" role="status">{STRINGS.bits.running}</p>;
}

function Failed(): JSX.Element {
  return <p class="caption" role="status">{STRINGS.network.notLoaded}</p>;
}

/** Downloads a view when it is first opened. Until then a line of text stands in for it. */
export function usePane(load: LoadPane): PaneComponent {
  const [settled, setSettled] = useState<{ readonly load: LoadPane }>();
  useLayoutEffect(() => {
    if (loaded.has(load)) return;
    load().then((pane) => loaded.set(load, pane), () => {}).then(() => setSettled({ load }));
  }, [load]);
  return loaded.get(load) ?? (settled?.load === load ? Failed : Loading);
}
