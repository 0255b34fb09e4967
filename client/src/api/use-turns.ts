import { useState } from 'react'
import { whilePending } from '~portal/lib/unsaved'

/** Runs the tasks of one subject one after another, so that quick changes cannot overtake each other. */
export function useTurns(): (subject: string, task: () => Promise<unknown>) => Promise<unknown> {
  const [last] = useState(() => new Map<string, Promise<unknown>>())
  return (subject, task) => {
    const turn = last.get(subject)?.then(task, task) ?? task()
    last.set(subject, turn)
    return whilePending(turn)
  }
}
