import type { RequestOf, WriteEndpoint } from '~contract/endpoint'
import { type Write, write, type WriteOptions } from './write'

interface Switch<Source, Name extends keyof Source> extends WriteOptions {
  /** The record that shows the switch. */
  read: () => Promise<Source | undefined>
  sets: readonly [field: Name, value: NonNullable<Source[Name]>]
}

/** A write that sets one field of a record. A lost reply is settled by reading that field, if the host sends it. */
export function writeSwitch<E extends WriteEndpoint & { isRepeatable: true }, Source, Name extends keyof Source>(
  endpoint: E,
  request: RequestOf<E>,
  { read, sets: [field, value], ...options }: Switch<Source, Name>,
): Write {
  async function isSaved(): Promise<boolean | undefined> {
    const shown = (await read())?.[field]
    return shown === null || shown === undefined ? undefined : shown === value
  }
  return write(endpoint, request, { isSaved }, options)
}
