export type Cell = string | number;

const MAX_CELL_WIDTH = 60;

/** Columns of text, with numbers aligned to the right. */
export function formatTable(headings: readonly string[], rows: readonly (readonly Cell[])[]): string {
  const clip = (cell: Cell, isLast: boolean): string =>
    isLast || `${cell}`.length <= MAX_CELL_WIDTH ? `${cell}` : `${`${cell}`.slice(0, MAX_CELL_WIDTH - 3)}...`;
  const texts = [headings, ...rows].map((row) => row.map((cell, column) => clip(cell, column === headings.length - 1)));
  const widths = headings.map((_, column) => texts.reduce((widest, row) => Math.max(widest, row[column].length), 0));
  const isNumeric = headings.map((_, column) => rows.every((row) => typeof row[column] === "number"));
  const pad = (text: string, column: number): string =>
    isNumeric[column] ? text.padStart(widths[column]) : text.padEnd(widths[column]);
  return texts.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}
