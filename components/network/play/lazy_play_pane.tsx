import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { STRINGS } from "../../../client/strings/mod.ts";
import type { PaneProps } from "../panes/pane.ts";

type Loaded = typeof import("./play_pane.tsx");

let loaded: Loaded | undefined;

/** Downloads play's code when its view is first opened. */
export function LazyPlayPane(props: PaneProps): JSX.Element {
  const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
  useEffect(() => {
    import("./play_pane.tsx").then((module) => {
      loaded = module;
      setState("loaded");
    }, () => setState("failed"));
  }, []);
  if (loaded) return <loaded.PlayPane {...props} />;
  return <p class="caption" role="status">{state === "failed" ? STRINGS.network.notLoaded : STRINGS.bits.running}</p>;
}
