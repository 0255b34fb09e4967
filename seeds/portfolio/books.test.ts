import { expect, test } from 'vitest'
import { Books } from './books'

test('a close parts the result into realised, unrealised and currency', () => {
  const quotes = [
    { price: 100, fxRate: 1, income: 0 },
    { price: 120, fxRate: 0.5, income: 0 },
  ]
  const security = { id: 1, assetClass: 'Equities', quotes }
  const dates = { tradeDate: '2025-01-02', settlementDate: '2025-01-06' }
  const books = new Books()
  books.transfer('CONTRIBUTION', '2025-01-02', 1500)
  books.trade({ security, quantity: 10, price: 100, fxRate: 1, costs: 5, ...dates })
  expect(books.close(0)).toMatchObject({ opening: 0, inflows: 1500, tradingCosts: 5, closing: 1495 })

  books.trade({ security, quantity: -4, price: 110, fxRate: 0.5, costs: 0, ...dates })
  expect(books.close(1)).toMatchObject({
    opening: 1495,
    realised: 4 * (110 - 100) * 0.5,
    unrealised: 6 * (120 - 100) * 0.5,
    currencyResult: 10 * 100 * (0.5 - 1),
    closing: 495 + 4 * 110 * 0.5 + 6 * 120 * 0.5,
  })
})
