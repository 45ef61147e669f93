import { useLayoutEffect, useState } from "preact/hooks";
import { pathInAddress } from "../../client/site/urls.ts";

/** The id of the learning path that the page's address names. The first render has none, as on the server. */
export function useChosenPath(): string | undefined {
  const [path, setPath] = useState<string>();
  useLayoutEffect(() => setPath(pathInAddress()), []);
  return path;
}
