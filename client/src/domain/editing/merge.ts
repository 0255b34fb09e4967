// The real hosts have no version field, so a form compares three copies: as opened, as entered, and as the server has it.

const isSet = (value: unknown): value is string[] =>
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

/** Whether the server's copy has all these changes. */
export function hasValues<Values extends object>(latest: Values, changes: Partial<Values>): boolean {
  return Object.keys(changesBetween(latest, changes)).length === 0
}

export const without = (items: string[], others: string[]): string[] => items.filter((item) => !others.includes(item))

export interface Copies<Values> {
  opened: Values
  entered: Values
  latest: Values
}

/** The server's copy with the user's changes laid over it. Of a set, only what they added and removed counts. */
export function merge<Values extends object>({ opened, entered, latest }: Copies<Values>): Values {
  const own = Object.entries(changesBetween(opened, entered)).map(([name, value]) => {
    const [was, now] = [opened[name as keyof Values], latest[name as keyof Values]]
    if (!isSet(value) || !isSet(was) || !isSet(now)) return [name, value]
    const kept = without(now, without(was, value))
    return [name, [...kept, ...without(value, [...was, ...kept])].sort()]
  })
  return { ...latest, ...(Object.fromEntries(own) as Partial<Values>) }
}
