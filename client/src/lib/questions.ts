import type { ReactNode } from 'react'
import { createStore } from './store'

export interface Question<Answer extends string = string> {
  title: string
  /** The record that it is about, where the page may show several. */
  about?: string
  body: ReactNode
  /** The label of each way to go on. The last one is the advised one. */
  answers?: Partial<Record<Answer, string>>
  /** The label of not going on. */
  dismissal: string
  wide?: boolean
  /** Answers in the user's place, if events make the question pointless while it is open. */
  moot?: Promise<Answer>
}

/** The user was told why an action did not go on, or chose so. Nothing more is to be said about it. */
export class Abandoned extends Error {}

/** Oldest first. `Questions` shows one at a time. */
export const openQuestions = createStore<(Question & { reply: (answer?: string) => void })[]>([])

/** Puts a question in the middle of an action. Rejects with `Abandoned` if the user dismisses it. */
export function ask<Answer extends string>(question: Question<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const open = {
      ...question,
      reply(answer?: string): void {
        openQuestions.set(openQuestions.get().filter((other) => other !== open))
        if (answer) resolve(answer as Answer)
        else reject(new Abandoned(question.title))
      },
    }
    openQuestions.set([...openQuestions.get(), open])
    void question.moot?.then((answer) => open.reply(answer))
  })
}
