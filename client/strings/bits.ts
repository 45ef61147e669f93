/** The bit grid and its table of fields. */
export const BITS = {
  bits: {
    amount: { one: "{count} bit", other: "{count} bits" },
    unit: { one: "bit", other: "bits" },
    ofStruct: "for this {struct}",
    ofRun: "in the whole run",
    running: "Running…",
    stale: "Stale: last good run",
    noResult: "Does not run",
    empty: "No bits were written.",
    grid: "The bits in stream order. The table below lists the same fields.",
    order: "Stream order, lowest bit first: numbers read backwards. Point at a bit, a field or a line; click to pin.",
    single: "bit {bit}",
    range: "bits {first}–{last}",
    binary: "highest bit first: {digits}",
    several: { one: "{count} field, {bits}", other: "{count} fields, {bits}" },
    cappedGrid: "Drawing the first {shown} of {total} bits.",
    columns: { field: "Field", start: "At", length: "Bits", value: "Value" },
    noteMark: "†",
    unnamed: "(unnamed)",
    headers: "List the headers (grey, {bits})",
  },
} as const;
