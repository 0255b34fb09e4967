/** How often each of some things has happened. */
export class Tally {
  private readonly counts = new Map<string, number>()

  of(key: string): number {
    return this.counts.get(key) ?? 0
  }

  /** Returns the new count. */
  add(key: string): number {
    this.counts.set(key, this.of(key) + 1)
    return this.of(key)
  }
}
