import { download, expect, exportTable, file, notice, signIn, test } from './support'
import { choose, flip } from './support/administration'
import { ADMIN, button, tick, upload, uploadClean } from './support/document-management'

const CLIENT = 'client@pension.example'

/** Where the portal may not read storage, a PDF gets a tab of its own. */
async function pdfFrom(page, trigger, dialect) {
  if (dialect !== 'sparse') return (await download(page, trigger)).bytes
  const inTab = page.context().waitForEvent('request', (request) => request.isNavigationRequest())
  await trigger.click()
  return (await page.request.get((await inTab).url())).body()
}

async function next(page, step) {
  await button(page, 'Next').click()
  await expect(page.getByRole('heading', { level: 2, name: step })).toBeVisible()
}

for (const dialect of ['exact', 'sparse', 'loose']) {
  test(`${dialect}: a client signs in, reads documents, downloads one and answers a request`, async ({
    page,
    sandbox,
    openPortal,
  }) => {
    await sandbox.setDialect(dialect)
    await openPortal({ to: '/document-store/acc-1001' })
    await signIn(page, CLIENT)
    const table = page.getByRole('table', { name: 'Documents' })
    await expect(table.getByRole('rowheader')).toHaveCount(25)
    await page.getByRole('searchbox').fill('articles of association')
    await expect(table.getByRole('rowheader')).toHaveCount(1)
    const pdf = await pdfFrom(page, table.getByRole('button', { name: /^Download/ }), dialect)
    expect(pdf.toString('latin1')).toMatch(/^%PDF-/)

    await page.goto('/document-store/req-101/acc-1001')
    await upload(page, file('Signatories.pdf'))
    await expect(page.getByText('Uploaded successfully')).toBeVisible()
    await button(page, 'Submit').click()
    await expect(notice(page, 'Your document has been submitted')).toBeVisible()
    await expect(page.getByRole('button', { name: 'Download Signatories.pdf' })).toBeVisible()
    await expect(page.getByRole('alert')).toHaveCount(0)
  })

  test(`${dialect}: staff publish a document and create an account`, async ({ page, sandbox, openPortal }) => {
    await sandbox.setDialect(dialect)
    await openPortal({ as: ADMIN, to: '/add-document' })
    await next(page, 'File')
    await uploadClean(page, 'Tide tables.pdf')
    await next(page, 'Metadata')
    await tick(page, 'Market research')
    await next(page, 'Publication')
    await next(page, 'Portal accounts')
    await page.getByRole('option', { name: /Waterlinie/ }).click()
    await next(page, 'Final check')
    await button(page, 'Add document').click()
    await expect(notice(page, 'Document has been added')).toBeVisible()
    // A host that does not say the new id leaves the user on the list.
    await expect(
      page.getByRole(dialect === 'sparse' ? 'link' : 'heading', { name: 'Tide tables', exact: true }),
    ).toBeVisible()

    await page.goto('/add-portal-account')
    await page.getByRole('searchbox').fill('duinrand')
    await flip(page.getByRole('radio', { name: /Duinrand/ }))
    await next(page, 'Details')
    const typed = {
      'Mandate code': 'NLDUI900',
      'Portfolio ID': 'P-900',
      Service: 'Fiduciary management',
      'Client segment': 'Pension fund',
    }
    for (const [label, value] of Object.entries(typed))
      await page.getByLabel(label, { exact: true }).first().fill(value)
    if (dialect === 'sparse') {
      await page.getByRole('combobox', { name: 'Country' }).fill('Netherl')
      await page.getByRole('option', { name: 'Netherlands', exact: true }).click()
      await choose(page, 'Region', 'NL')
    }
    await next(page, 'Users')
    await next(page, 'Final check')
    await button(page, 'Add portal account').click()
    await expect(notice(page, 'Pensioenfonds Duinrand has been added')).toBeVisible()
    await expect(page.getByText('NLDUI900').first()).toBeVisible()
  })
}

test('a PDF that storage does not call an attachment is saved all the same', async ({ page, sandbox, openPortal }) => {
  const effect = { kind: 'reply', headers: { 'Content-Type': 'application/pdf' }, body: '%PDF-1.4 inline' }
  await sandbox.addFault({ match: { endpoint: 'GetObject' }, effect })
  await openPortal({ as: CLIENT, to: '/document-store/req-105/acc-1001' })
  const { name, bytes } = await download(page, button(page, 'Download'))
  expect([name.endsWith('.pdf'), bytes.toString()]).toEqual([true, '%PDF-1.4 inline'])
})

test('an export says how many rows it leaves out', async ({ page, sandbox, openPortal }) => {
  const effect = { kind: 'patch', operations: [{ op: 'remove', path: '/data/0/isin' }] }
  await sandbox.addFault({ match: { endpoint: 'listMyFunds' }, effect })
  await openPortal({ as: CLIENT, to: '/funds-overview/acc-1001' })
  await expect(page.getByRole('rowheader').first()).toBeVisible()
  expect((await exportTable(page)).bytes.toString()).toContain('1 row could not be read and is left out.')
})
