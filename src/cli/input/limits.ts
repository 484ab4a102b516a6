/** What a scenario or any other document may hold: room for 50,000 steps with their `expect`, within a 512 MB heap. */
export const DOCUMENT_LIMITS = { megabytes: 32, values: 1_500_000, lines: 1_000_000, keys: 1000, nesting: 32 } as const;
