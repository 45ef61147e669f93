/** The natives of console variables, clocks and `TUniquePtr`. Time is the scenario's, and never the host's. */
import { needsDestruction, typeName } from "../../../../cpp/mod.ts";
import { currentWorld, type NativeTable, typeArgument } from "../../native.ts";

export const LIBRARY_NATIVES: NativeTable = {
  // A console variable registers itself as it starts, and static variables start only when one is used.
  __StartStaticVariables: ({ program }) => () => {
    program.startStaticVariables();
  },
  __NoteUnknownConsoleVariable: ({ runtime }) => ([, name]) => {
    runtime.warn(
      "assumed",
      `The console variable ${name} was taken as null, as RepLab has none of the engine's. ` +
        "To give it a value, declare a TAutoConsoleVariable of that name.",
    );
  },
  __ScenarioSeconds: (engine) => () => currentWorld(engine).driver.scenarioTimeMs / 1000,
  __RequireNoDestructor: (engine, entity) => () => {
    const type = typeArgument(entity);
    if (needsDestruction(type)) {
      throw engine.unsupportedHere(`a TUniquePtr to ${typeName(type)}, which has a destructor`);
    }
  },
};
