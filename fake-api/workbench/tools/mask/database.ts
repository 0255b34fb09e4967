import { is } from 'drizzle-orm'
import { SQLiteTable } from 'drizzle-orm/sqlite-core'
import { type Db, openDatabase } from '~db/database'
import * as identity from '~db/schema/identity'
import { world } from '~db/schema/world'
import { found } from '~fake/world/errors'
import { template } from '~workbench/sandboxes/templates'
import { idsIn } from '~workbench/traffic/real-data/real-data'
import { Texts } from '~workbench/traffic/real-data/texts'
import type { Words } from '~workbench/traffic/real-data/words'
import { columnsOf, TABLES } from '../data/columns'
import { mapInTurns } from './in-turns'
import type { Mask } from './mask'

/** They hold only what the pool makes itself. */
const POOL_TABLES = Object.values(identity).filter((table) => is(table, SQLiteTable)) as SQLiteTable[]

const TEXT_COLUMNS = [...TABLES]
  .filter(([, table]) => !POOL_TABLES.includes(table))
  .flatMap(([table, declared]) =>
    [...columnsOf(declared).values()]
      .filter(({ name, dataType, enumValues }) => /string|json/.test(dataType) && !enumValues && name !== 'blobId')
      .map(({ name, dataType }) => ({ table, name, isJson: dataType === 'json' })),
  )

async function seededTexts(db: Db): Promise<Set<string>> {
  const { profile, seed, seededOn } = found(db.select().from(world).get(), 'Sandbox state')
  const { $client: seeds } = openDatabase(await template(profile, seed, seededOn))
  const texts = new Set<string>()
  await mapInTurns(TEXT_COLUMNS, ({ table, name }) => {
    const distinct = seeds.prepare<[], string>(`select distinct "${name}" from "${table}"`).pluck()
    for (const text of distinct.all()) texts.add(text)
  }).finally(() => seeds.close())
  return texts
}

/**
 * Masks the saved words, or all words if those are not known, in a copy of a sandbox's database. A seeded text stays:
 * anybody can make the seeds, and would read the mask off them. Returns what each text that was saved has become.
 */
export async function maskDatabase(copy: Db, saved: Words | undefined, mask: Mask): Promise<Map<string, string>> {
  const [seeded, ids] = [await seededTexts(copy), new Set(idsIn(copy))]
  const outcomes = new Map<string, string>()
  const texts = new Texts((text) => {
    if (seeded.has(text) || (ids.has(text) && !saved?.hasWhole(text))) return text
    const masked = mask.text(text, (word) => saved?.has(word) ?? true)
    if (masked !== text) outcomes.set(text, masked)
    return masked
  })
  const { $client: sqlite } = copy
  sqlite.function('masked', (cell: unknown, name: unknown, isJson: unknown) => {
    if (typeof cell !== 'string' || seeded.has(cell)) return cell
    return isJson ? JSON.stringify(texts.cells(JSON.parse(cell))) : texts.cells(cell, String(name))
  })
  sqlite.pragma('foreign_keys = off')
  await mapInTurns(TEXT_COLUMNS, ({ table, name, isJson }) => {
    const masked = `masked("${name}", '${name}', ${Number(isJson)})`
    sqlite.exec(`update "${table}" set "${name}" = ${masked} where "${name}" != ${masked}`)
  })
  sqlite.pragma('user_version = 0')
  // Free pages still hold what was overwritten or deleted.
  sqlite.exec('vacuum')
  return outcomes
}
