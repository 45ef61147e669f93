/** The reference pages. */
export const REFERENCE = {
  reference: {
    title: "Reference",
  },
} as const;
