// A write that was cut off may still be stored after the page has gone, when no list shows it yet. So the browser notes
// what it has sent without an answer, and a new visit holds those files back for as long as a form would keep looking.
import * as z from 'zod'
import { LOOKING_MINUTES } from '~portal/api/doubt'
import { leavesDoubt } from '~portal/api/evidence'
import type { Write } from '~portal/api/write'
import { readStored } from '~portal/lib/stored'

const KEY = 'client-portal.unconfirmed-documents'

/** When each was sent, by `markOf`. */
export type Unconfirmed = Record<string, number>

/** It names neither the file nor the client. */
export const markOf = (accountId: string, size: number): string => `${accountId} ${size}`

export const mayStillArrive = (sentAt = 0): boolean => Date.now() - sentAt < LOOKING_MINUTES * 60_000

export const readUnconfirmed = (): Unconfirmed => readStored(localStorage, KEY, z.record(z.string(), z.number())) ?? {}

function note(mark: string, sentAt: number | undefined): void {
  const recent = Object.entries({ ...readUnconfirmed(), [mark]: sentAt }).filter(([, time]) => mayStillArrive(time))
  if (recent.length > 0) localStorage.setItem(KEY, JSON.stringify(Object.fromEntries(recent)))
  else localStorage.removeItem(KEY)
}

export function notedUntilConfirmed<Reply>(write: Write<Reply>, mark: string): Write<Reply> {
  async function send(): Promise<Reply | null> {
    note(mark, Date.now())
    try {
      const reply = await write.send()
      note(mark, undefined)
      return reply
    } catch (error) {
      if (!leavesDoubt(error)) note(mark, undefined)
      throw error
    }
  }
  return { ...write, send }
}
