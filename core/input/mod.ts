/**
 * The front door of `core/input`: mistakes in files that the user wrote, and runs that pause. It loads neither `yaml`
 * nor `zod`, so the page's worker can import it. Code that reads YAML imports `yaml_file.ts` itself.
 */
export { InputError, inputError } from "./input_error.ts";
export { Mistakes } from "./mistakes.ts";
export { finished, type RunProgress, within } from "./progress.ts";
