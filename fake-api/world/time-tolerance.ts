/** An import turns the clock back by the moments since its export, which is no reason to end a sign-in. */
const TOLERANCE_MS = 60_000

export function isAhead(timeMs: number, ofMs: number): boolean {
  return timeMs > ofMs + TOLERANCE_MS
}
