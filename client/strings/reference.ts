/** The reference pages. */
export const REFERENCE = {
  reference: {
    title: "Reference",
    summary: "Tables that come from running the simulator, and an index from a problem to its lesson.",
    pages: "Reference pages",
    openCell: "Each result comes from running the simulator. Choose a cell to open it as an example that you can edit.",
    recalled: "recalled",
    recalledNote: "This rests on recalled engine behaviour.",
    recalledLegend: "{mark} marks a result that rests on recalled engine behaviour, with no source to confirm it.",
    notCompared: "RepLab models Unreal Engine 5.5, and has not been compared with a running engine.",
    epicPage: "Epic's page on the subject",
  },
} as const;
