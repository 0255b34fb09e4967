import { addMonths } from '~db/domain/dates'

export const SEEDS = [1, 2, 3]

export const sum = (rows, field) => rows.reduce((total, row) => total + (field ? row[field] : row), 0)

export const compound = (returns) => returns.reduce((growth, one) => growth * (1 + one), 1) - 1

export function monthsOf({ from, to }) {
  return from > to ? [] : [from, ...monthsOf({ from: addMonths(from, 1), to })]
}

/** Reads one account's reports as an admin. It first enables every widget, as an admin could. */
export async function reportsOf(sandbox, clientId = 'acc-1001') {
  const admin = await sandbox.as('admin@assetmanager.example')
  sandbox.db().$client.prepare('update account_widgets set enabled = 1 where accountId = ?').run(clientId)
  const get = async (path, query = {}) =>
    (
      await admin
        .get(`/csp-portfolio-api/v1${path}`)
        .query({ clientId, ...query })
        .expect(200)
    ).body.report
  return Object.assign(get, {
    async allTransactions(query = {}) {
      const rows = []
      for (;;) {
        const { transactions, total } = await get('/transactions', { ...query, startFrom: rows.length, maxItems: 200 })
        rows.push(...transactions)
        if (rows.length >= total) return rows
      }
    },
  })
}
