import type { Db } from './database'
import { preparedOnce } from './queries'

/** Changes with every write: the first number counts this connection's, and the second follows any other's. */
const versionReader = preparedOnce(({ $client: sqlite }) => {
  const own = sqlite.prepare<[], number>('select total_changes()').pluck()
  const others = sqlite.prepare<[], number>('pragma data_version').pluck()
  return (): string => `${own.get()} ${others.get()}`
})

/**
 * Keeps up to `limit` results for each database, and drops them all when anything in it changes.
 * The key must hold every input of `read` other than the database.
 */
export function keptUntilWrite<Value>(limit: number): (db: Db, key: string, read: () => Value) => Value {
  const caches = new WeakMap<Db, { version: string; values: Map<string, Value> }>()
  return (db, key, read) => {
    // What a transaction has read may yet be rolled back, and a rollback does not count as a change.
    if (db.$client.inTransaction) return read()
    const version = versionReader(db)()
    let cache = caches.get(db)
    if (cache?.version !== version) caches.set(db, (cache = { version, values: new Map() }))
    const { values } = cache
    if (!values.has(key)) {
      if (values.size >= limit) values.delete(values.keys().next().value as string)
      values.set(key, read())
    }
    return values.get(key) as Value
  }
}
