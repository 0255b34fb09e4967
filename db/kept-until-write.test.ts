import { join } from 'node:path'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { expect, onTestFinished, test } from 'vitest'
import { inTransaction, openDatabase } from './database'
import { keptUntilWrite } from './kept-until-write'

function counted(source = ':memory:') {
  const db = openDatabase(source)
  onTestFinished(() => void db.$client.close())
  db.$client.exec('create table if not exists notes (text)')
  const kept = keptUntilWrite(2)
  const reads = []
  const count = (key = 'all') =>
    kept(db, key, () => {
      reads.push(key)
      return db.$client.prepare('select count(*) from notes').pluck().get()
    })
  return { db, reads, count, add: () => db.$client.exec("insert into notes values ('a')") }
}

test('a result is read once, and again after a write', () => {
  const { reads, count, add } = counted()
  expect([count(), count()]).toEqual([0, 0])
  add()
  expect([count(), reads.length]).toEqual([1, 2])
})

test('what a rolled-back transaction read is not kept', () => {
  const { db, count, add } = counted()
  const failing = () => {
    add()
    throw new Error(`saw ${count()}`)
  }
  expect(() => inTransaction(db, failing)).toThrow('saw 1')
  expect(count()).toBe(0)
})

test("another program's write to the file is seen", () => {
  const folder = mkdtempSync(join(tmpdir(), 'workbench-test-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const [ours, theirs] = [counted(join(folder, 'data')), counted(join(folder, 'data'))]
  expect(ours.count()).toBe(0)
  theirs.add()
  expect(ours.count()).toBe(1)
})

test('past the limit, the oldest result goes', () => {
  const { reads, count } = counted()
  for (const key of ['a', 'b', 'c', 'b', 'a']) count(key)
  expect(reads).toEqual(['a', 'b', 'c', 'a'])
})
