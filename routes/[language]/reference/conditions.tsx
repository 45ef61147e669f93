import { translatedRoute } from "../../../tools/site/page_language.ts";
import * as english from "../../reference/conditions.tsx";

export const { handler, exportedParams } = translatedRoute(english);
export default english.default;
