/** The oldest browsers that the site runs in. `tests/site/browser_support_test.ts` checks the code against them. */
export const OLDEST_BROWSERS = { chrome: "123", firefox: "127", safari: "17.5" } as const;

/** The same, as esbuild names them. */
export const BUILD_TARGETS: string[] = Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version);
