import { expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { reportsOf } from './testing/reports'

const fake = useFake()

/** An account that has pledged nothing, so that all of it can be sold. */
async function open() {
  const sandbox = await fake.sandbox()
  const get = await reportsOf(sandbox)
  sandbox.db().$client.exec("update ledgers set agreements = '[]'")
  const lastMonth = async () => (await get('/performance')).selected.months.at(-1)
  const book = (values) => sandbox.changeData([values].flat().map((one) => ({ create: 'transaction', values: one })))
  return { get, book, lastMonth, before: await lastMonth(), ...(await get('/asset-mix/ibor')) }
}

test("selling the securities and withdrawing the cash on a month's last day hardly moves its return", async () => {
  const { get, book, lastMonth, before, holdings, total, asOf: tradeDate } = await open()
  const sold = holdings.filter(({ isin, name, assetClass }) => isin && !/swap|credit$/i.test(`${name} ${assetClass}`))
  await book(sold.map(({ isin, quantity, price }) => ({ type: 'SELL', isin, quantity, price, costs: 0, tradeDate })))
  const amount = sold.reduce((sum, { value }) => sum + value, 0)
  expect(amount / total).toBeGreaterThan(0.75)
  await book({ type: 'WITHDRAWAL', amount, tradeDate })
  expect((await get('/asset-mix/ibor')).total).toBe(total - amount)
  // The money was away for one day of about thirty.
  expect((await lastMonth()).net / before.net).toBeCloseTo(1.03, 1)
})

test('a contribution counts in full from the first business day, and by half from the middle of the month', async () => {
  const dilution = async (day) => {
    const { get, book, lastMonth, before } = await open()
    const { opening, inflows, outflows } = (await get('/statement-of-changes')).months.at(-1)
    await book({ type: 'CONTRIBUTION', amount: opening + inflows - outflows, tradeDate: `${before.month}-${day}` })
    return before.net / (await lastMonth()).net
  }
  expect(await dilution('01')).toBeCloseTo(2, 6)
  expect(Math.abs((await dilution('16')) - 1.5)).toBeLessThan(0.1)
})
