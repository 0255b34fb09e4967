const isObject = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

/** Whether all that is wanted is there: each field of an object, and each item of a list, in any order. */
export function isSubset(wanted: unknown, actual: unknown): boolean {
  if (Array.isArray(wanted))
    return Array.isArray(actual) && wanted.every((item) => actual.some((other) => isSubset(item, other)))
  if (!isObject(wanted)) return wanted === actual
  return Object.entries(wanted).every(([name, value]) => isObject(actual) && isSubset(value, actual[name]))
}
