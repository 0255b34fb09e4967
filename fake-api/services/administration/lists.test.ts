import { describe, expect, test } from 'vitest'
import { useFake } from '~fake/testing/harness'

const fake = useFake()
const ACCOUNT_LIST = '/management/csp-accounts-api/v1/client-accounts/admin-client-accounts'
const USERS = '/management/csp-accounts-api/v1/users'

const as = async (email) => (await fake.sandbox()).as(email)
const emails = ({ body }) => body.users.map(({ email }) => email)

describe('the list of accounts', () => {
  test('is whole without paging, open to contributors and closed to clients', async () => {
    const { body } = await (await as('contributor@assetmanager.example')).post(ACCOUNT_LIST).expect(200)
    expect([body.accounts.length, body.total]).toEqual([12, 12])
    await (await as('client@pension.example')).post(ACCOUNT_LIST).expect(403)
  })

  test('searches names and mandate codes whatever their case or accents, sorts and pages', async () => {
    const admin = await as('admin@assetmanager.example')
    const list = async (body) => (await admin.post(ACCOUNT_LIST).send(body).expect(200)).body.accounts
    expect(await list({ search: ' GRUNWALD ' })).toMatchObject([{ id: 'acc-1005' }])
    expect(await list({ search: 'nlwat001' })).toMatchObject([
      { id: 'acc-1001', relationshipManagerName: 'Willem van Dijk' },
    ])
    expect(await list({ search: 'nl–wat_001' })).toMatchObject([{ id: 'acc-1001' }])
    expect(await list({ search: '%' })).toEqual([])
    const bySize = await list({ sortBy: 'userCount', sortType: 'desc' })
    const counts = bySize.map(({ userCount }) => userCount)
    expect(counts).toEqual(counts.toSorted((a, b) => b - a))
    expect(counts[0]).toBeGreaterThanOrEqual(7)
    expect(await list({ sortBy: 'userCount', sortType: 'desc', startFrom: 2, maxItems: 3 })).toEqual(bySize.slice(2, 5))
  })

  test('shows a regional admin only their region, also in the total and in a search', async () => {
    const admin = await as('admin.nl@assetmanager.example')
    const { body } = await admin.post(ACCOUNT_LIST)
    expect(body.accounts.map(({ region }) => region)).toEqual(['NL', 'NL', 'NL'])
    expect(body.total).toBe(3)
    for (const filter of [{ search: 'Valdorsa' }, { region: 'IT' }])
      await admin.post(ACCOUNT_LIST).send(filter).expect(200, { accounts: [], total: 0 })
  })
})

describe('the list of users', () => {
  test('gives a contributor the internal users and nothing else', async () => {
    const contributor = await as('contributor@assetmanager.example')
    const internal = emails(await contributor.get(`${USERS}?filterBy=INTERNAL`).expect(200))
    expect(internal).toContain('manager@assetmanager.example')
    expect(internal.filter((email) => !email.endsWith('@assetmanager.example'))).toEqual([])
    await contributor.get(USERS).expect(403)
    await contributor.get(`${USERS}?filterBy=EXTERNAL`).expect(403)
    await (await as('manager@assetmanager.example')).get(`${USERS}?filterBy=INTERNAL`).expect(403)
  })

  test('filters by status and searches without accents', async () => {
    const admin = await as('admin@assetmanager.example')
    expect((await admin.get(USERS)).body.total).toBe(60)
    expect(emails(await admin.get(`${USERS}?status=DISABLED`))).toEqual(['disabled@pension.example'])
    expect(emails(await admin.get(`${USERS}?status=INVITED`))).toEqual(['new@pension.example'])
    expect((await admin.get(`${USERS}?status=ACTIVE&maxItems=1`)).body.total).toBe(58)
    expect(emails(await admin.get(`${USERS}?search=nowak%20lukasz`))).toEqual(['none@prospect.example'])
  })

  test('shows a regional admin only their users, and counts only their accounts', async () => {
    const admin = await as('admin.nl@assetmanager.example')
    await admin.get(`${USERS}?search=outsider`).expect(200, { users: [], total: 0 })
    const all = await admin.get(USERS)
    expect(all.body.total).toBe(all.body.users.length)
    const find = (email) => all.body.users.find((user) => user.email === email)
    expect(find('multi@consultant.example')).toMatchObject({ accountCount: 1, isRemovable: false })
    expect(find('client@pension.example')).toMatchObject({ accountCount: 1, isRemovable: true })
  })
})
