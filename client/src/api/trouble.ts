import { type Departure, describeDeparture, isGap } from '~shared/reading/departure'

/** Names and statuses only: no value of a request or a reply, and no server's text. */
export type Trouble =
  | { kind: 'unreadable'; endpoint: string; fields: string[] }
  /** Without a status, no usable reply came. */
  | { kind: 'failed'; endpoint: string; status?: number }
  /** The page's Content-Security-Policy forbids this origin. */
  | { kind: 'blocked'; endpoint: string; origin: string }

const listeners = new Set<(trouble: Trouble) => void>()
const reported = new Set<string>()

/** Hears of every failed call, and once of each field that could not be read. Returns the way to stop. */
export function onTrouble(listener: (trouble: Trouble) => void): () => void {
  listeners.add(listener)
  return () => listeners.delete(listener)
}

export function reportFailedCall(endpoint: string, status?: number): void {
  for (const listener of listeners) listener({ kind: 'failed', endpoint, status })
}

export function reportBlockedCall(endpoint: string, origin: string): void {
  for (const listener of listeners) listener({ kind: 'blocked', endpoint, origin })
}

/** For tests, in which one process stands in for many page loads. */
export const forgetDepartures = (): void => reported.clear()

export function reportDepartures(endpoint: string, departures: Departure[]): void {
  const keyOf = ({ path, kind }: Departure): string => `${endpoint} ${kind} ${path}`
  const news = departures.filter((departure) => isGap(departure) && !reported.has(keyOf(departure)))
  if (news.length === 0) return
  for (const departure of news) reported.add(keyOf(departure))
  const fields = news.map(describeDeparture)
  console.warn(`The reply of ${endpoint} departs from the contract. ${fields.join('; ')}`)
  for (const listener of listeners) listener({ kind: 'unreadable', endpoint, fields })
}
