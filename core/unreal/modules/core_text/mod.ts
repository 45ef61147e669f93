/** The CoreText module: `FText`, the rest of `FString`, and conversions of numbers and enums to and from text. */
import text from "./Text.h" with { type: "text" };
import cString from "./CString.h" with { type: "text" };
import enumNames from "./EnumNames.h" with { type: "text" };
import stringMembers from "./StringMembers.h" with { type: "text" };
import textFormatting from "./TextFormatting.h" with { type: "text" };
import textMembers from "./TextMembers.h" with { type: "text" };
import structuredLog from "./StructuredLog.h" with { type: "text" };
import type { EngineModule } from "../module.ts";
import { ENUM_NATIVES } from "./enums.ts";
import { NUMBER_TEXT_NATIVES } from "./number_text.ts";

export const CORE_TEXT: EngineModule = {
  headers: [text, cString, enumNames, stringMembers, textFormatting, textMembers, structuredLog],
  natives: { ...ENUM_NATIVES, ...NUMBER_TEXT_NATIVES },
};
