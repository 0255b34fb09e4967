import { text } from 'node:stream/consumers'
import { readSheet } from 'read-excel-file/node'
import { expect, test, vi } from 'vitest'
import { readZip } from '~fake/storage/read-zip'
import toCsv from './csv'
import { fetchAllPages } from './export-column'
import { fileNameOf } from './scope'
import toXlsx from './xlsx'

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
  const text = Buffer.from(await toCsv(columns, rows, [['Book', '=Accounting']]).arrayBuffer()).toString()
  expect(text).toBe(
    '\uFEFFName,Traded,Amount,Weight (%),Book\r\n"Prévoyance, ""Łódź""",2024-03-01,-1234.56,12.5,"\'=Accounting"\r\n"\'=1+1\nsecond line",,500,,"\'=Accounting"',
  )
})

test('a workbook has typed cells, and a missing figure stays empty', async () => {
  const workbook = Buffer.from(await (await toXlsx(columns, rows, [['Book', 'Accounting']])).arrayBuffer())
  expect(await readSheet(workbook, 'About')).toEqual([['Book', 'Accounting']])
  expect(await readSheet(workbook)).toEqual([
    ['Name', 'Traded', 'Amount', 'Weight'],
    ['Prévoyance, "Łódź"', new Date('2024-03-01T00:00:00Z'), -1234.56, 0.125],
    ['=1+1\nsecond line', null, 500, null],
  ])
})

test('an amount is exported with the decimals of its currency', async () => {
  const amounts = ['HUF', 'JPY', 'KWD'].map((currency) => ({ amount: 1234567, currency }))
  expect(await toCsv([columns[2]], amounts, []).text()).toMatch(/Amount\r\n12345.67\r\n1234567\r\n1234.567$/)
  let styles = ''
  for await (const entry of readZip(Buffer.from(await (await toXlsx([columns[2]], amounts, [])).arrayBuffer())))
    if (entry.name === 'xl/styles.xml') styles = await text(await entry.open())
  expect(styles.match(/#,##[0.]+/g)).toEqual(['#,##0.00', '#,##0', '#,##0.000'])
})

test('an export gathers every page, also from a server that sends fewer rows than asked', async () => {
  const all = Array.from({ length: 130 }, (_, index) => index)
  expect(
    await fetchAllPages(async ({ startFrom }) => ({ rows: all.slice(startFrom, startFrom + 50), total: 130 })),
  ).toEqual(all)
})

test.each([
  ['caps its pages', (all, startFrom) => all.slice(startFrom, startFrom + 50)],
  ['ignores paging', (all) => all],
])('a host that gives no total and %s still gives every row once', async (_, pageOf) => {
  const all = Array.from({ length: 130 }, (_, index) => index)
  expect(await fetchAllPages(async ({ startFrom }) => ({ rows: pageOf(all, startFrom), total: null }))).toEqual(all)
})

test('gathering reports each page, and asks for no more once it is stopped', async () => {
  const stop = new AbortController()
  const asked = []
  const fetchPage = async ({ startFrom, maxItems }) => {
    asked.push(startFrom)
    if (startFrom === 400) stop.abort()
    return { rows: Array(maxItems).fill(0), total: 1000 }
  }
  const onProgress = vi.fn()
  await expect(fetchAllPages(fetchPage, { signal: stop.signal, onProgress })).rejects.toThrow()
  expect(onProgress.mock.calls.flat()).toEqual([200, 400].map((done) => ({ done, total: 1000 })))
  expect(asked).toEqual([0, 200, 400])
})

test("a file's name has the scope, and nothing that a file system refuses", () => {
  const scope = {
    account: { name: 'Waterlinie', mandateCode: 'NLWAT001' },
    period: { from: '2024-01-01', to: null },
    filters: { Type: 'Dividend', Class: '', Search: '../a:b\n"c"' },
    asOf: '2024-11-30',
  }
  expect(fileNameOf('Transactions', scope)).toBe('Transactions NLWAT001 From 2024-01-01 Dividend .. a b c 2024-11-30')
  expect(fileNameOf('Users', { filters: { Search: 'é'.repeat(200) }, madeOn: '2024-12-01' })).toHaveLength(69)
})
