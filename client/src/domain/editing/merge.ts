// The real hosts have no version field, so a form compares three copies: as opened, as entered, and as the server has it.

/** A record's fields by name. One that the host did not send is undefined. */
export type Copy = Record<string, unknown>

export const isSet = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string')

/** A list of strings is a set: its order does not count. Absent, null and empty text are all nothing. */
export function isSame(a: unknown, b: unknown): boolean {
  const canonical = (value: unknown): string => JSON.stringify(isSet(value) ? value.toSorted() : (value ?? ''))
  return canonical(a) === canonical(b)
}

/** The fields of `after` that differ from `before`. */
export function changesBetween<Values extends object>(before: Values, after: Partial<Values>): Partial<Values> {
  const changed = Object.entries(after).filter(([name, value]) => !isSame(value, before[name as keyof Values]))
  return Object.fromEntries(changed) as Partial<Values>
}

export const without = (items: string[], others: string[]): string[] => items.filter((item) => !others.includes(item))

export interface Copies<Values = Copy> {
  opened: Values
  entered: Values
  latest: Values
}

/** The server's copy with the user's changes laid over it. Of a set, only what they added and removed counts. */
export function merge({ opened, entered, latest }: Copies): Copy {
  const own = Object.entries(changesBetween(opened, entered)).map(([name, value]) => {
    const [was, now] = [opened[name], latest[name]]
    if (!isSet(value) || !isSet(was) || !isSet(now)) return [name, value] as const
    const kept = without(now, without(was, value))
    return [name, [...kept, ...without(value, [...was, ...kept])].sort()] as const
  })
  return { ...latest, ...Object.fromEntries(own) }
}

export interface SentEdit {
  /** The server's copy just before the edit was sent. */
  before: Copy
  changes: Copy
}

/** Whether a value that was read is the one that was sent. */
type Matcher = (read: unknown, sent: unknown) => boolean

function judgeField(was: unknown, sent: unknown, now: unknown, matches: Matcher): (boolean | undefined)[] {
  // A host that leaves empty fields out shows an emptied one by its absence.
  if (now === undefined) return [(was !== undefined && isSame(sent, '')) || undefined]
  if (isSet(was) && isSet(sent) && isSet(now))
    return [...without(sent, was), ...without(was, sent)].map((item) => now.includes(item) === sent.includes(item))
  return [isSame(now, was) ? false : matches(now, sent) || undefined]
}

/**
 * Whether an edit has arrived, judged field by field. A write is all or nothing, so one field that shows it is enough,
 * whatever a colleague has done to the others since. Undefined if no field tells.
 */
export function hasArrived(
  { before, changes }: SentEdit,
  now: Copy,
  matchers: Record<string, Matcher | undefined> = {},
): boolean | undefined {
  const verdicts = Object.entries(changesBetween(before, changes)).flatMap(([name, sent]) =>
    judgeField(before[name], sent, now[name], matchers[name] ?? isSame),
  )
  return verdicts.includes(true) || (verdicts.includes(false) ? false : undefined)
}
