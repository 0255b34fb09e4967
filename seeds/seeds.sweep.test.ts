import { describe, expect, test } from 'vitest'
import { openDatabase } from '~db/database'
import { buildTemplate } from './index'

function tables(template) {
  const sqlite = openDatabase(template).$client
  const names = sqlite.prepare("select name from sqlite_master where type = 'table'").pluck().all()
  return Object.fromEntries(names.map((name) => [name, sqlite.prepare(`select * from "${name}"`).all()]))
}

const demo = (seed, today = '2028-02-29') => tables(buildTemplate({ profile: 'demo', seed, today }))

test('the same seed and day give the same data, and another seed other data with the same personas', () => {
  const [first, again, other] = [demo(7), demo(7), demo(8)]
  expect(JSON.stringify(again) === JSON.stringify(first)).toBe(true)
  const emails = ({ users }) => users.map(({ email }) => email)
  expect(emails(other)).not.toEqual(emails(first))
  expect(emails(other).slice(0, 14)).toEqual(emails(first).slice(0, 14))
})

describe.each([
  ['demo', '2027-01-01', { accounts: 12, users: 60, documents: 1000 }, 100],
  ['large', '2031-07-31', { accounts: 120, users: 600, documents: 10_000 }, 1000],
])('the %s profile', (profile, today, sizes, leastForPension) => {
  test('has its stated sizes, and its outsider shares nothing with the pension account', () => {
    const data = tables(buildTemplate({ profile, seed: 1, today }))
    expect({ accounts: data.accounts.length, users: data.users.length, documents: data.documents.length }).toEqual(
      sizes,
    )

    const of = (table, field, account) =>
      data[table].filter(({ accountId }) => accountId === account).map((row) => row[field])
    const pensionDocuments = new Set(of('document_recipients', 'documentId', 'acc-1001'))
    expect(pensionDocuments.size).toBeGreaterThan(leastForPension)
    expect(of('document_recipients', 'documentId', 'acc-1003').filter((id) => pensionDocuments.has(id))).toEqual([])
    const pensionUsers = of('memberships', 'userId', 'acc-1001')
    expect(of('memberships', 'userId', 'acc-1003').filter((id) => pensionUsers.includes(id))).toEqual([])
  })
})
