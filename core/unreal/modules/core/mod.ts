/**
 * The Core module: the parts of Unreal's Core and CoreUObject that serializers commonly use. Every page downloads it
 * and every program parses it, so anything else belongs in another module.
 */
import platform from "./Platform.h" with { type: "text" };
import templates from "./Templates.h" with { type: "text" };
import unrealMath from "./math/UnrealMath.h" with { type: "text" };
import unrealString from "./containers/UnrealString.h" with { type: "text" };
import array from "./containers/Array.h" with { type: "text" };
import map from "./containers/Map.h" with { type: "text" };
import sharedPointer from "./containers/SharedPointer.h" with { type: "text" };
import functionHeader from "./containers/Function.h" with { type: "text" };
import objectHeader from "./objects/Object.h" with { type: "text" };
import objectGlobals from "./objects/ObjectGlobals.h" with { type: "text" };
import objectPtr from "./objects/ObjectPtr.h" with { type: "text" };
import archive from "./Archive.h" with { type: "text" };
import vector from "./math/Vector.h" with { type: "text" };
import rotation from "./math/Rotation.h" with { type: "text" };
import smallValues from "./SmallValues.h" with { type: "text" };
import { VERSION_HEADER } from "../../profile.ts";
import type { EngineModule } from "../module.ts";
import { ARCHIVE_NATIVES } from "./natives/archive.ts";
import { CONTAINER_NATIVES } from "./natives/containers.ts";
import { HASH_TABLE_NATIVES } from "./natives/hash_tables.ts";
import { MATHS_NATIVES } from "./natives/maths.ts";
import { OBJECT_NATIVES } from "./natives/objects.ts";
import { TEXT_NATIVES } from "./natives/text.ts";

export const CORE: EngineModule = {
  headers: [
    VERSION_HEADER,
    platform,
    templates,
    unrealMath,
    unrealString,
    array,
    map,
    sharedPointer,
    functionHeader,
    objectHeader,
    objectGlobals,
    objectPtr,
    archive,
    vector,
    rotation,
    smallValues,
  ],
  natives: {
    ...ARCHIVE_NATIVES,
    ...CONTAINER_NATIVES,
    ...HASH_TABLE_NATIVES,
    ...MATHS_NATIVES,
    ...OBJECT_NATIVES,
    ...TEXT_NATIVES,
  },
};
