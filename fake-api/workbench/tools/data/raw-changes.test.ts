import { expect, test } from 'vitest'
import { poolClient } from '~fake/identity/testing/pool-client'
import { reportsOf } from '~fake/services/portfolio/testing/reports'
import { useFake } from '~fake/testing/harness'
import { CLIENT, DOCUMENTS } from '~workbench/testing/own-fake'
import { columnSchema, columnsOf, TABLES } from './columns'
import { JSON_COLUMNS } from './json-columns'

const fake = useFake()

test('every table is known, every JSON column has a shape, and every seeded value passes unchanged', async () => {
  const db = (await fake.sandbox()).db()
  const tables = db.$client.prepare("select name from pragma_table_list where type = 'table'").pluck().all()
  expect([...TABLES.keys(), 'world'].sort()).toEqual(tables.filter((name) => !/^(sqlite_|__)/.test(name)).sort())
  const wrong = [...TABLES].flatMap(([table, declared]) => {
    const rows = db.select().from(declared).limit(300).all()
    return [...columnsOf(declared)]
      .filter(([name, column]) => {
        if (column.dataType === 'json' && !JSON_COLUMNS.has(column)) return true
        const parse = (value) => columnSchema(column).safeParse(value)
        return column.dataType === 'json'
          ? rows.some((row) => parse(row[name]).error)
          : rows.some((row) => parse(row[name]).data !== row[name])
      })
      .map(([name]) => `${table}.${name}`)
  })
  expect(wrong).toEqual([])
})

test('a wrong value names change and field, and changes nothing', async () => {
  const sandbox = await fake.sandbox()
  const setUser = (set) => ({ update: 'users', where: { email: CLIENT }, set })
  const setDocuments = (set) => ({ update: 'documents', set })
  // prettier-ignore
  const cases = [
    [setDocuments({ importance: 'High' }), "data.1.set.importance: Expected one of LOW, NORMAL, HIGH. Did you mean 'HIGH'?"],
    [setDocuments({ publicationDate: '31/4/2027' }), 'data.1.set.publicationDate: Expected a date'],
    [setDocuments({ publicationDate: '{today+3 days}' }), 'data.1.set.publicationDate: Expected a date'],
    [setDocuments({ title: null }), 'data.1.set.title: It cannot be null'],
    [setDocuments({ requestOrder: 1.5 }), 'data.1.set.requestOrder: Expected a whole number'],
    [setDocuments({ clientId: 'acc-9' }), "data.1.set.clientId: 'accounts' has no row acc-9"],
    [setUser({ regions: 'NL' }), 'data.1.set.regions: Expected a list such as [NL]'],
    [setUser({ regions: ['NL', 'UK'] }), 'data.1.set.regions.1: Expected one of ES'],
    [setUser({ createdAt: { 'now-3': null } }), 'data.1.set.createdAt: Expected text'],
    [setUser({ createdAt: '2027-03-01 09:30' }), 'data.1.set.createdAt: Expected an instant'],
    [setUser({ enabled: 'no' }), 'data.1.set.enabled: Expected true or false'],
    [setUser({ email: 'client' }), 'data.1.set.email: Expected an e-mail address'],
    [setUser({ email: 'financial@pension.example' }), "data.1.set.email: Another user has this e-mail address already"],
    [{ update: 'ledgers', set: { funding: { minimumRatio: 1 } } }, 'data.1.set.funding.requiredRatio: Required'],
    [{ delete: 'documents', where: { state: ['Open'] } }, 'data.1.where.state: Expected one of'],
    [{ delete: 'funds' }, 'data.1: Other rows refer to it'],
    [{ insert: 'categories', values: { id: 'cat-new' } }, 'data.1.values.categoryName: Required'],
    [{ insert: 'document', values: { id: 'a' } }, "data.1: There is no table 'document'. Did you mean 'documents'?"],
  ]
  const before = sandbox.db().$client.serialize()
  for (const [change, message] of cases)
    await expect(sandbox.changeData([{ delete: 'my_funds' }, change])).rejects.toThrow(message)
  expect(sandbox.db().$client.serialize().equals(before)).toBe(true)
})

test('values as SQL would take them are stored in their one form', async () => {
  const sandbox = await fake.sandbox()
  const set = {
    regions: '["NL"]',
    isAltis: 1,
    phone: 31201234567,
    createdAt: '2027-03-01',
    lastSignInAt: '2027-03-01T10:00:00+01:00',
  }
  await sandbox.changeData([
    { update: 'users', where: { email: 'Client@Pension.example', middleName: null, enabled: true }, set },
  ])
  expect(
    sandbox
      .db()
      .$client.prepare(`select ${Object.keys(set)} from users where email = ?`)
      .get(CLIENT),
  ).toEqual({
    regions: '["NL"]',
    isAltis: 1,
    phone: '31201234567',
    createdAt: '2027-03-01T00:00:00.000Z',
    lastSignInAt: '2027-03-01T09:00:00.000Z',
  })
})

test('an inserted user signs in, and an inserted or renamed document is found', async () => {
  const sandbox = await fake.sandbox()
  const [email, dates] = ['raw@pension.example', { publicationDate: '{today}', updatedAt: '{now}' }]
  await sandbox.changeData([
    { insert: 'users', values: { id: 'raw', email, givenName: 'Raw', familyName: 'User', createdAt: '{now}' } },
    { insert: 'memberships', values: { userId: 'raw', accountId: 'acc-1001' } },
    {
      insert: 'documents',
      values: {
        id: 'raw',
        type: 'DOCUMENT',
        title: 'Zürich one',
        recipientsType: 'CLIENT_SPECIFIC',
        clientId: 'acc-1001',
        ...dates,
      },
    },
    { update: 'documents', where: { id: 'req-101' }, set: { title: 'Zürich two' } },
  ])
  expect((await poolClient(sandbox).signIn(email)).AuthenticationResult).toBeDefined()
  const list = (await sandbox.as(email))
    .post(`${DOCUMENTS}/documents?search=zurich`)
    .send({ clientAccountId: 'acc-1001' })
  expect((await list).body.documents.map(({ title }) => title)).toEqual(['Zürich one', 'Zürich two'])
})

test('a change that would unbalance the books points to the builder, and one that would not is made', async () => {
  const sandbox = await fake.sandbox()
  const get = await reportsOf(sandbox)
  const { total, asOf, history } = await get('/asset-mix/ibor')
  const accountId = 'acc-1001'
  const values = {
    accountId,
    type: 'CONTRIBUTION',
    tradeDate: asOf,
    settlementDate: asOf,
    fxRate: 1,
    costs: 0,
    amount: 500,
  }
  const contribution = { insert: 'ledger_entries', values }
  const unbalancing = [
    Array(100).fill(contribution),
    [{ insert: 'ledger_entries', values: { ...values, tradeDate: '{today}', settlementDate: '{today}' } }],
    [{ delete: 'ledger_entries', where: { accountId, type: 'BUY' } }],
    [{ update: 'ledger_entries', where: { accountId, type: 'DIVIDEND' }, set: { price: 1 } }],
    [{ update: 'ledger_months', where: { accountId }, set: { closing: 1 } }],
    [{ delete: 'ledger_months', where: { accountId, month: history.to } }],
    [{ update: 'instruments', where: { id: 1 }, set: { prices: [1] } }],
    [{ delete: 'exchange_rates', where: { currency: 'USD' } }],
    [{ update: 'ledgers', where: { accountId }, set: { lastMonth: history.from } }],
  ]
  for (const changes of unbalancing)
    await expect(sandbox.changeData(changes)).rejects.toThrow(
      /unbalance the books of acc-1001: .*'create: transaction'/,
    )
  expect((await get('/asset-mix/ibor')).total).toBe(total)

  const { inflows } = (await get('/statement-of-changes')).months.at(-1)
  await sandbox.changeData([
    contribution,
    {
      update: 'ledger_months',
      where: { accountId, month: history.to },
      set: { inflows: inflows + 500, closing: total + 500 },
    },
    { update: 'instruments', where: { id: 1 }, set: { name: 'Renamed' } },
    { delete: 'ledgers', where: { accountId: 'acc-1003' } },
  ])
  expect((await get('/asset-mix/ibor')).total).toBe(total + 500)
})
