import { useEffect, useRef, useState } from 'react'
import type { Outcome } from '~portal/api/doubt'
import { refresh } from '~portal/api/read-cache'
import { save } from '~portal/api/save'
import type { Write } from '~portal/api/write'
import { fewAtATime } from '~portal/lib/few-at-a-time'
import { Abandoned } from '~portal/lib/questions'
import { useUnsavedInput, whilePending } from '~portal/lib/unsaved'
import { failureMessage, type Message, messageOf, showAsNotice, tellLateArrival } from './tell'

export type Sending<Reply = unknown> =
  | { status: 'waiting' }
  | { status: 'sending' }
  | { status: 'saved'; reply: Partial<Reply> }
  | { status: 'not saved' | 'not known'; message: Message }

/** It may read first. Without a write, the row is as it was before. */
type Plan<Reply> = () => Write<Reply> | undefined | Promise<Write<Reply> | undefined>

export interface Batch<Reply> {
  /** The rows that have been sent or wait to be, by their key. */
  rows: ReadonlyMap<string, Sending<Reply>>
  /** A row that is under way ignores it, and so a double click sends once. */
  send: (key: string, plan: Plan<Reply>) => void
  /** For an unconfirmed row. It repeats the same write, so that is looked for first and the user is warned. */
  retry: (key: string) => void
  /** Takes back the rows that are still waiting. */
  stop: () => void
  forget: (key: string) => void
  isBusy: boolean
}

export const isUnderWay = (row: Sending | undefined): boolean => row?.status === 'waiting' || row?.status === 'sending'

/** Many writes of one page, a few at a time. Each has its own outcome, and the page is read again after the last. */
export function useBatch<Reply>(): Batch<Reply> {
  const [rows, setRows] = useState<ReadonlyMap<string, Sending<Reply>>>(new Map())
  // State would be too late for the second half of a double click.
  const [now] = useState(() => ({
    rows: new Map<string, Sending<Reply>>(),
    sent: new Map<string, Write<Reply>>(),
    /** How to take back each waiting row. */
    waiting: new Map<string, () => void>(),
    stales: new Set<string>(),
    inTurn: fewAtATime(),
  }))
  const isMounted = useRef(true)
  useEffect(() => {
    isMounted.current = true
    return () => {
      isMounted.current = false
      now.waiting.clear()
    }
  }, [now])
  const isBusy = [...rows.values()].some(isUnderWay)
  useUnsavedInput(isBusy)

  function show(key: string, row: Sending<Reply> | undefined): void {
    if (row) now.rows.set(key, row)
    else now.rows.delete(key)
    setRows(new Map(now.rows))
    if ([...now.rows.values()].some(isUnderWay) || now.stales.size === 0) return
    void refresh([...now.stales])
    now.stales.clear()
  }

  function end(key: string, write: Write<Reply>, outcome: Outcome<Reply>): void {
    for (const name of write.stales) now.stales.add(name)
    now.sent.set(key, write)
    show(key, outcome.status === 'saved' ? outcome : { status: outcome.status, message: messageOf(outcome) })
  }

  function hearLater(key: string, write: Write<Reply>, outcome: Outcome<Reply>): void {
    // A repeat that still waits for its turn would find no doubt left to warn of, and make a twin.
    const isRepeatMoot = outcome.status === 'saved' && now.waiting.delete(key)
    if (isRepeatMoot || now.rows.get(key)?.status === 'not known') end(key, write, outcome)
    if (isMounted.current) return
    if (outcome.status === 'saved') tellLateArrival(write)
    else showAsNotice(messageOf(outcome), write, true)
  }

  async function attempt(key: string, plan: Plan<Reply>, undo: () => void): Promise<boolean> {
    show(key, { status: 'sending' })
    try {
      const write = await plan()
      if (!write) throw new Abandoned()
      const outcome = await save(write)
      end(key, write, outcome)
      if (outcome.status === 'not known') void outcome.doubt.later.then((later) => hearLater(key, write, later))
      return outcome.status === 'saved'
    } catch (error) {
      if (error instanceof Abandoned) undo()
      else show(key, { status: 'not saved', message: failureMessage(error) })
      return false
    }
  }

  function send(key: string, plan: Plan<Reply>): void {
    const before = now.rows.get(key)
    if (isUnderWay(before)) return
    const undo = (): void => show(key, before?.status === 'not known' ? before : undefined)
    now.waiting.set(key, undo)
    show(key, { status: 'waiting' })
    const turn = now.inTurn(() => now.waiting.get(key) === undo && now.waiting.delete(key) && attempt(key, plan, undo))
    void whilePending(turn, (isSaved) => isSaved)
  }

  return {
    rows,
    send,
    retry(key) {
      if (now.rows.get(key)?.status === 'not known') send(key, () => now.sent.get(key))
    },
    stop() {
      now.waiting.forEach((undo) => undo())
      now.waiting.clear()
    },
    forget: (key) => show(key, undefined),
    isBusy,
  }
}
