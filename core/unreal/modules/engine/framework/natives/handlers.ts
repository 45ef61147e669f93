/** What binding an input needs to know of its handler's parameters. */
import { CppError, type FunctionEntity, typeName } from "../../../../../cpp/mod.ts";
import { type NativeTable, typeArgument } from "../../../native.ts";

function handlerOf(entity: FunctionEntity): FunctionEntity {
  const type = typeArgument(entity);
  const handler = type.kind === "function" ? type.overloads.find((entry) => entry.kind === "function") : undefined;
  if (handler) return handler;
  throw new CppError("type", `An input's handler must be a member function, not ${typeName(type)}.`, entity.origin!);
}

export const HANDLER_NATIVES: NativeTable = {
  __ParameterCount: (_, entity) => () => handlerOf(entity).parameters.length,
  __TakesFirst: (_, entity) => () => handlerOf(entity).parameters[0]?.declared.type === typeArgument(entity, 1),
};
