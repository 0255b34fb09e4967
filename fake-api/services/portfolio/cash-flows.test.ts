import { expect, test } from 'vitest'
import { ACCOUNT_IDS } from '~seeds/personas'
import { useFake } from '~fake/testing/harness'
import { reportsOf } from './testing/reports'

const fake = useFake()

/** A foundation has no swaps and pledges nothing, so all of it can be sold. */
async function open() {
  const sandbox = await fake.sandbox()
  const accountId = ACCOUNT_IDS.stiftung
  const get = await reportsOf(sandbox, accountId)
  const lastMonth = async () => (await get('/performance')).selected.months.at(-1)
  const book = (values) =>
    sandbox.changeData([values].flat().map((one) => ({ create: 'transaction', values: { ...one, accountId } })))
  return { get, book, lastMonth, before: await lastMonth(), ...(await get('/asset-mix/ibor')) }
}

test("selling all and withdrawing 98% on a month's last day hardly moves its return", async () => {
  const { book, lastMonth, before, holdings, total, asOf: tradeDate } = await open()
  const sale = ({ isin, quantity, price, assetClass }) => {
    const type = assetClass === 'Alternative credit' ? 'REPAYMENT' : 'SELL'
    return { type, isin, quantity, price, costs: 0, tradeDate }
  }
  await book(holdings.filter(({ isin }) => isin).map(sale))
  await book({ type: 'WITHDRAWAL', amount: Math.round(total * 0.98), tradeDate })
  // The money was away for one day of about thirty.
  expect((await lastMonth()).net / before.net).toBeCloseTo(1.035, 1)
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
