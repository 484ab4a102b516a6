/** The oldest browsers that the app runs in. The build compiles for them, checks against them, and names them to older ones. */
export const BROWSERS = { safari: '15.4', ios: '15.4', chrome: '99', firefox: '98' } as const;

export const TARGET = Object.entries(BROWSERS).map(([browser, version]) => browser + version);
