/**
 * Lets several walks wait for their pages side by side, but think one at a time and in a fixed order. They share the
 * dice and the memory, so a seed gives the same run whichever page is quicker.
 */
export class Turns {
  private readonly waiting: (() => void)[] = []

  async sideBySide(count: number, task: () => Promise<void>): Promise<void> {
    const tasks = Array.from({ length: count }, () =>
      this.ownTurn()
        .then(task)
        .finally(() => this.handOn()),
    )
    this.handOn()
    await Promise.all(tasks)
  }

  /** Gives the others their turns while `work` is under way. */
  readonly during = async <Result>(work: Promise<Result>): Promise<Result> => {
    const turn = this.ownTurn()
    this.handOn()
    await Promise.allSettled([work, turn])
    return work
  }

  private ownTurn(): Promise<void> {
    return new Promise((resolve) => this.waiting.push(resolve))
  }

  private handOn(): void {
    this.waiting.shift()?.()
  }
}
