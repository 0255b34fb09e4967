import { column, download, expect, expectAccessible, notice, signIn, test } from './support'

test('a client signs in and lands on the dashboard', async ({ page, openPortal }) => {
  await openPortal()
  await signIn(page, 'client@pension.example')
  await expect(page).toHaveURL('/dashboard/acc-1001')
  await expect(page.getByRole('banner')).toContainText('Pensioenfonds Waterlinie')
})

test('a consultant first picks an account, by name or mandate code', async ({ page, openPortal }) => {
  await openPortal()
  await signIn(page, 'multi@consultant.example')
  const accounts = page.getByRole('table', { name: 'Accounts' }).getByRole('rowheader')
  await expect(accounts).toHaveCount(4)
  await page.getByRole('searchbox').fill('grunwald')
  await expect(accounts).toHaveText([/Stiftung Grünwaldtal/])
  await page.getByRole('searchbox').fill('nlwat001')
  await expect(accounts).toHaveText([/Pensioenfonds Waterlinie/])
  await accounts.getByRole('link').click()
  await expect(page).toHaveURL('/dashboard/acc-1001')
})

test('the document store lists, pages, filters and searches, and a download is a PDF', async ({ page, openPortal }) => {
  await openPortal({ as: 'client@pension.example', to: '/document-store/acc-1001' })
  const table = page.getByRole('table', { name: 'Documents' })
  await expect(table.getByRole('rowheader')).toHaveCount(25)
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Next page' }).click()
  await expect(page.getByText(/^26–50 of/)).toBeVisible()

  await page.getByRole('radiogroup', { name: 'Category' }).getByText('Market research').click()
  await expect(await column(table, 'Category')).toHaveText(Array(25).fill('Market research'))

  await page.getByRole('searchbox').fill('uberblick q3')
  await expect(table.getByRole('rowheader').filter({ hasNotText: 'Überblick Rentenmärkte Q3' })).toHaveCount(0)

  const { name, bytes } = await download(page, table.getByRole('button', { name: /^Download/ }).first())
  expect(name).toMatch(/^Überblick Rentenmärkte Q3 \d{4}\.pdf$/)
  expect(bytes.toString('latin1')).toMatch(/^%PDF-[^]*%%EOF\s*$/)
})

test('a one-off 401 is recovered unseen', async ({ page, sandbox, openPortal }) => {
  await sandbox.addFault({ match: { endpoint: 'listDocuments' }, effect: { kind: 'status', status: 401 }, times: 1 })
  await openPortal({ as: 'client@pension.example', to: '/document-store/acc-1001' })
  await expect(page.getByRole('rowheader')).toHaveCount(25)
  await expect(page.getByRole('alert')).toHaveCount(0)
  const calls = (await sandbox.journal()).filter(({ endpoint }) => ['listDocuments', 'InitiateAuth'].includes(endpoint))
  expect(calls.reverse().map(({ endpoint, status }) => `${endpoint} ${status}`)).toEqual([
    'listDocuments 401',
    'InitiateAuth 200',
    'listDocuments 200',
  ])
})

test('a lasting 401 on the client fetch leads to account selection, without a loop @sweep', async ({
  page,
  sandbox,
  openPortal,
}) => {
  await sandbox.addFault({ match: { endpoint: 'getClientAccount' }, effect: { kind: 'status', status: 401 } })
  await openPortal({ as: 'client@pension.example', to: '/dashboard/acc-1001' })
  await expect(notice(page, 'You are not authorized to view that page')).toBeVisible()
  await expect(notice(page, 'You are not authorized to view that page')).toBeHidden()
  await expect(page).toHaveURL('/select-client')
  expect((await sandbox.journal()).filter(({ endpoint }) => endpoint === 'getClientAccount')).toHaveLength(2)
})

test("an outsider gets none of the pension account's data or files", async ({ page, sandbox, openPortal, request }) => {
  await openPortal({ as: 'outsider@fondo.example', to: '/document-store/acc-1001' })
  await expect(notice(page, 'You are not authorized to view that page')).toBeVisible()
  await expect(page).toHaveURL('/select-client')
  await expect(page.getByText('Waterlinie')).toHaveCount(0)

  const headers = { Authorization: (await sandbox.tokens('outsider@fondo.example')).idToken }
  const status = async (path, data) =>
    (await request.post(`${sandbox.config.apiHost}/csp-doc-management-api/v1${path}`, { headers, data })).status()
  expect(await status('/documents', { clientAccountId: 'acc-1001' })).toBe(403)
  expect(await status('/documents', {})).toBe(403)
  expect(await status('/documents/download', { clientId: 'acc-1001', documentIds: ['req-105'] })).toBe(403)
  expect(await status('/documents/download', { clientId: 'acc-1003', documentIds: ['req-105'] })).toBe(404)
  expect((await request.get(`${sandbox.config.apiHost}/storage/files/file-105`)).status()).toBe(403)
})
