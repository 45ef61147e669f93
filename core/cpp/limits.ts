/**
 * The limits on source size, nesting, checking and running, which docs/limits.md explains. Every limit is counted,
 * never timed, so that results are the same on every computer.
 */

export const LIMITS = {
  /** Characters in all the files that are given one by one. */
  sourceLength: 2 * 1024 * 1024,
  /** Characters in all files, including those that are found in folders. */
  folderLength: 32 * 1024 * 1024,
  nesting: 256,
  /** What macros may produce: this much, and more for each token of the source. */
  expandedTokens: 2_000_000,
  expandedTokensPerToken: 8,
  callDepth: 512,
  /** One step is about one operator. Calls and allocations cost more. */
  steps: 50_000_000,
  valueBytes: 256 * 1024 * 1024,
  /** This many, or in a large project one for every so many tokens. */
  templateInstances: 4000,
  tokensPerTemplateInstance: 50,
  /** Definitions that each wait for the next, as in a template that names itself. */
  definitionDepth: 128,
  /** The checker's work, in expressions, types and overloads looked at: this much, and more for each token. */
  checkerSteps: 300_000,
  checkerStepsPerToken: 10,
} as const;
