/** Lists the nodes of checked code, for those who look for one kind of node and need no structure. */
import type { Expr, Statement } from "./ir.ts";

/** The properties that lead out of the code, to types, entities or values. */
const OUTWARD = new Set(
  "type at callee field variable record storage computedAs destroys keepsIf boundTo notice error cases".split(" "),
);

/** Every statement and expression in `root`, outermost first. It does not enter the functions that they call. */
export function nodesOf(root: Expr | Statement): (Expr | Statement)[] {
  const nodes: (Expr | Statement)[] = [];
  const parts = new Set<object>([root]);
  for (const part of parts) {
    if ("kind" in part) nodes.push(part as Expr | Statement);
    if ("kind" in part && part.kind === "constant") continue;
    for (const [key, inner] of Object.entries(part)) {
      if (typeof inner === "object" && inner !== null && !OUTWARD.has(key)) parts.add(inner);
    }
  }
  return nodes;
}
