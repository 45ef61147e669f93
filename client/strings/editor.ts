/** The editor and its list of problems. */
export const EDITOR = {
  editor: {
    label: "{file}. Press Escape, then Tab, to leave the editor.",
    files: "Files",
    cost: "This line's share of the total",
    loadFailed: "The editor could not be loaded. Reload the page to try again.",
    reset: "Reset",
    undo: "Undo",
    undoHelp: "Bring back the code you had before",
    showSolution: "Solution",
    hideSolution: "Back to my code",
    applySolution: "Use it",
    solutionNotice: "This is the solution, read-only, with its results. Your own code is kept.",
    storage: {
      "blocked": "This browser is not saving your work. Copy it somewhere before you leave.",
      "set aside": "Your saved draft could not be read. It stays in the browser's storage, and this is a fresh start.",
    },
  },
  problems: {
    label: "Problems",
    none: "No problems.",
    codes: {
      syntax: "Wrong C++",
      type: "Wrong C++",
      unsupported: "Not supported by RepLab",
      runtime: "Run-time fault",
      limit: "Limit reached",
      input: "Value",
    },
    findings: {
      "bit-count-mismatch": "Bit count mismatch",
      "stale-field": "Stale field",
      "bool-as-32-bits": "Bool as 32 bits",
      "missing-trait": "Missing trait",
      "unbounded-count": "Unbounded count",
    },
    severities: { error: "Error", warning: "Warning", note: "Note" },
    ours: "RepLab failed",
    stuck: "The run did not finish, and was stopped. Any edit runs it again.",
    crashed: "This is not a fault in your code, and any edit tries again. {detail}",
    notLoaded: "The simulator could not be loaded.",
  },
} as const;
