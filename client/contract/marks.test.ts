import { expect, test } from 'vitest'
import * as z from 'zod'
import { essential, inspect, sentAs } from './marks'
import { amount } from './units'
import { wireSchema } from './wire'

test('marks outlast checks, wrappers and further marks, and never reach the schema that they were put on', () => {
  expect(inspect(essential(amount.min(0)).nullable().optional())).toMatchObject({
    meaning: 'amount',
    essential: true,
    mayBeNull: true,
    mayBeAbsent: true,
  })
  expect(inspect(amount).essential).toBeUndefined()
})

test("the wire's schema has the wire's names, and keeps the limits and defaults around them", () => {
  const rows = z.array(z.object({ id: sentAs('row_id', z.string()) })).max(1)
  const wire = wireSchema(z.object({ rows: rows.default([]) }))
  const row = { row_id: 'a' }
  expect([wire.parse({}), wire.parse({ rows: [row] })]).toEqual([{ rows: [] }, { rows: [row] }])
  for (const wrong of [[{ id: 'a' }], [row, row]]) expect(wire.safeParse({ rows: wrong }).success).toBe(false)
})
