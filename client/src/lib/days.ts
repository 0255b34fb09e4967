export const DAY_MS = 86_400_000

/** Between two dates or instants. Negative when `to` is the earlier one. */
export const daysBetween = (from: string, to: string): number => (Date.parse(to) - Date.parse(from)) / DAY_MS
