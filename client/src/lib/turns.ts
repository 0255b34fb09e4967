const lastTurns = new Map<unknown, Promise<unknown>>()

/** Runs the tasks of one subject one after another, so that quick changes cannot overtake each other. */
export function inTurn<Result>(subject: unknown, task: () => Promise<Result>): Promise<Result> {
  const turn = lastTurns.get(subject)?.then(task, task) ?? task()
  lastTurns.set(subject, turn)
  const leave = (): void => void (lastTurns.get(subject) === turn && lastTurns.delete(subject))
  turn.then(leave, leave)
  return turn
}
