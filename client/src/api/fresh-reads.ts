/** The cache keys of the reads that have left since the last write ended. Any other read may be out of date. */
export const freshReads = new Set<string>()
