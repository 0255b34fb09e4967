import type * as z from 'zod'

/** A value in the browser's storage. One that is missing or unreadable is undefined. */
export function readStored<Value>(storage: Storage, key: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(storage.getItem(key) ?? ''))
  } catch {
    return undefined
  }
}
