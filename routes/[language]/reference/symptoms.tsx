import { translatedRoute } from "../../../tools/site/page_language.ts";
import * as english from "../../reference/symptoms.tsx";

export const { handler, exportedParams } = translatedRoute(english);
export default english.default;
