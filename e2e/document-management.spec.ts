import { download, expect, expectAccessible, notice, test } from './support'
import { ADMIN, button, CONTRIBUTOR, mailTo, tick, uploadClean } from './support/document-management'

test('the admin home leads to a submission, which is read and sent back for revision', async ({
  page,
  sandbox,
  openPortal,
}) => {
  await openPortal({ as: 'admin.nl@assetmanager.example', to: '/admin' })
  await expect(page.getByRole('link', { name: '1 Revision needed' })).toBeVisible()
  await expect(page.getByRole('region', { name: 'Waiting for the client' }).getByRole('listitem')).toHaveCount(4)
  await page
    .getByRole('region', { name: 'Latest submissions' })
    .getByRole('link', { name: 'Articles of association' })
    .click()
  await expect(page.getByRole('region', { name: 'Submission', exact: true })).toContainText(
    'Articles of association.pdf',
  )
  await expect
    .poll(async () => (await sandbox.calls({ endpoint: 'GetObject', status: 200 })).length, 'previews')
    .toBe(1)
  expect((await download(page, button(page, 'Download'))).name).toBe('Articles of association.pdf')
  await button(page, 'Request a revision').click()
  await page.getByLabel('What needs to change').fill('The copy is not certified.')
  await expectAccessible(page)
  await page.evaluate(() => history.back())
  await button(page, 'Stay').click()
  await button(page, 'Request revision').click()
  await expect(page.getByRole('list', { name: 'Revisions' })).toContainText('The copy is not certified.')
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused()
  expect(await mailTo(sandbox, 'client@pension.example')).toEqual([expect.stringContaining('Articles of association')])

  await page.getByRole('link', { name: 'Admin home' }).click()
  await page.getByRole('link', { name: '2 Revision needed' }).click()
  await expect(page.getByRole('table').getByRole('link')).toHaveText(['Revision needed', 'Revision needed'])
})

test('a long name without spaces widens neither a page nor a list @sweep', async ({ page, openPortal }) => {
  const name = 'Jahresabschluss'.repeat(13)
  const excessWidth = (locator) => locator.evaluate((element) => element.scrollWidth - element.clientWidth)
  await page.setViewportSize({ width: 1024, height: 768 })
  await openPortal({ as: ADMIN, to: '/edit-document/doc-901' })
  await uploadClean(page, `${name}.pdf`)
  await page.getByLabel('Title').fill(name)
  await button(page, 'Save changes').click()
  await page.getByRole('link', { name: 'Edit', exact: true }).click()
  await expect(page.getByRole('region', { name: 'File' })).toContainText(name)
  expect(await excessWidth(page.locator('html'))).toBe(0)

  for (const [as, to] of [
    [ADMIN, '/document-management'],
    ['client@pension.example', '/document-store/acc-1001'],
  ]) {
    await openPortal({ as, to: `${to}?search=${name}` })
    await expect(page.getByRole('rowheader')).toContainText(name)
    expect(await excessWidth(page.getByRole('table').locator('..'))).toBe(0)
  }
})

test('a selection lasts across searches, and deleting names what goes', async ({ page, openPortal }) => {
  await openPortal({ as: CONTRIBUTOR, to: '/document-management?tab=requests&clientId=acc-1002' })
  const titles = page.getByRole('rowheader')
  await tick(page, 'Select Articles of association')
  await page.getByRole('searchbox').fill('TAX')
  await expect(titles).toHaveCount(1)
  await tick(page, 'Select Tax residency')
  await button(page, 'Delete').click()
  const dialog = page.getByRole('alertdialog', { name: 'Delete 2 documents?' })
  await expect(dialog.getByRole('listitem')).toHaveText([/Articles of association/, /Tax residency/])
  await button(dialog, 'Delete').click()
  await expect(page.getByText('Currently there are no documents to show')).toBeVisible()
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused()
  await button(page, 'Clear search').click()
  await expect(titles).toHaveCount(4)
})

test('a regional admin changes only their own recipients of a shared document @sweep', async ({
  page,
  sandbox,
  openPortal,
}) => {
  await openPortal({ as: 'admin.nl@assetmanager.example', to: '/document-management?search=house+view' })
  await page.getByRole('rowheader').getByRole('link').first().click()
  const told = await page.getByText(/needs an admin of all those regions/).textContent()
  const [outside] = /^\d+ portal accounts? outside your regions/.exec(told)
  await expect(page.getByRole('link', { name: 'Edit', exact: true }).or(button(page, 'Change categories'))).toHaveCount(
    0,
  )

  await page.getByRole('link', { name: 'Access list' }).click()
  await expect(page.getByText(outside)).toBeVisible()
  await button(page, 'Change recipients').click()
  await page.getByRole('option', { name: 'Pensioenfonds Waterlinie' }).click()
  await expectAccessible(page)
  await button(page, 'Save changes').click()
  await expect(notice(page, 'Access list has been updated')).toBeVisible()
  await expect(page.getByRole('dialog')).toBeHidden()
  await expect(page.getByText(outside)).toBeVisible()
  await expect(page.getByRole('link', { name: 'Pensioenfonds Waterlinie' })).toHaveCount(0)

  await sandbox.addFault({ match: { endpoint: 'getDocumentDetails' }, effect: { kind: 'status', status: 500 } })
  await page.reload()
  await expect(notice(page, 'You are not authorized to view that page')).toBeVisible()
  await expect(page).toHaveURL('/select-client')
})
