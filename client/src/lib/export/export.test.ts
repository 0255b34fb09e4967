import { readSheet } from 'read-excel-file/node'
import { expect, test } from 'vitest'
import { toCsv } from './csv'
import { fetchAllPages } from './export-column'
import { toXlsx } from './xlsx'

const columns = [
  { heading: 'Name', value: (row) => row.name },
  { heading: 'Traded', type: 'date', value: (row) => row.date },
  { heading: 'Amount', type: 'money', value: (row) => row.amount, currency: (row) => row.currency },
  { heading: 'Weight', type: 'percent', value: (row) => row.weight },
]
const rows = [
  { name: 'Prévoyance, "Łódź"', date: '2024-03-01', amount: -123456, currency: 'EUR', weight: 0.125 },
  { name: '=1+1\nsecond line', date: null, amount: 500, currency: 'JPY', weight: null },
]

test('a CSV keeps accents for Excel, numbers as numbers and formulas as text', async () => {
  const text = Buffer.from(await toCsv(columns, rows).arrayBuffer()).toString()
  expect(text).toBe(
    '\uFEFFName,Traded,Amount,Weight\r\n"Prévoyance, ""Łódź""",2024-03-01,-1234.56,0.125\r\n"\'=1+1\nsecond line",,500,',
  )
})

test('a workbook has typed cells, and a missing figure stays empty', async () => {
  const sheet = await readSheet(Buffer.from(await (await toXlsx(columns, rows)).arrayBuffer()))
  expect(sheet).toEqual([
    ['Name', 'Traded', 'Amount', 'Weight'],
    ['Prévoyance, "Łódź"', new Date('2024-03-01T00:00:00Z'), -1234.56, 0.125],
    ['=1+1\nsecond line', null, 500, null],
  ])
})

test('an export gathers every page, also from a server that sends fewer rows than asked', async () => {
  const all = Array.from({ length: 130 }, (_, index) => index)
  expect(
    await fetchAllPages(async ({ startFrom }) => ({ rows: all.slice(startFrom, startFrom + 50), total: 130 })),
  ).toEqual(all)
})
