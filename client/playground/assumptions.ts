/** What a run assumed, with one entry for each name that can be given a value. */
import type { Diagnostic } from "../../core/cpp/mod.ts";

export interface Assumption {
  /** Its key under the scenario's `assume`. Absent if no value can settle it. */
  readonly name?: string;
  /** The C++ that the scenario gives for it. */
  readonly given?: string;
  /** Where the run assumed it. Each message leaves out its advice on editing the scenario. */
  readonly uses: readonly Diagnostic[];
}

/** How the warning of an assumption ends, if the scenario can give a value. */
const ADVICE = / To set another value, add this to the scenario: assume: \{ ((?:\w+::)?[A-Za-z_]\w*): "\.\.\." \}$/;

/** In the order of their names, so that an entry stays in its place when it is given a value. */
export function assumptionsOf(
  diagnostics: readonly Diagnostic[],
  given: Readonly<Record<string, string>> = {},
): Assumption[] {
  const warnings = diagnostics.filter(({ code, severity }) => code === "assumed" && severity === "warning");
  const byName = Map.groupBy(warnings, ({ message }) => ADVICE.exec(message)?.[1]);
  const values = new Map(Object.entries(given));
  const names = [...new Set([...byName.keys(), ...values.keys()])].filter((name) => name !== undefined).sort();
  return [
    ...names.map((name) => ({
      name,
      given: values.get(name),
      uses: (byName.get(name) ?? []).map((use) => ({ ...use, message: use.message.replace(ADVICE, "") })),
    })),
    ...(byName.get(undefined) ?? []).map((use) => ({ uses: [use] })),
  ];
}
