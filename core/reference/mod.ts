/**
 * The front door of `core/reference`: the tables of conditions and of RPC routing. Making one runs the simulator and
 * loads `yaml` and `zod`, so routes do it when the site is built, and components import only the types.
 */
export { type ConditionCell, type ConditionRow, conditionTable } from "./condition_table.ts";
export { type Call, type RoutingCell, type RoutingRow, routingTable } from "./routing_table.ts";
