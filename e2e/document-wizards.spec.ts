import { download, expect, expectAccessible, file, notice, test } from './support'
import { ADMIN, button, CONTRIBUTOR, mailTo, tick, upload, uploadClean } from './support/document-management'

async function next(page, step) {
  await button(page, 'Next').click()
  await expect(page.getByRole('heading', { level: 2, name: step })).toBeFocused()
}

async function chooseAccount(page, typed, name) {
  await page.getByRole('combobox', { name: 'Portal account' }).fill(typed)
  await page.getByRole('option', { name }).click()
}

test("a general document goes through six steps, dated by the server's day, and comes back under its name", async ({
  page,
  sandbox,
  openPortal,
}) => {
  const { now } = await sandbox.advanceClock(3 * 86_400)
  const name = 'Überblick Q3 (final) v2.xlsx'
  await openPortal({ as: CONTRIBUTOR, to: '/add-document' })
  await button(page, 'Next').dblclick()
  await expect(page.getByText('Step 2 of 6')).toBeVisible()
  await expect(page.getByText('Upload a file to continue.')).toBeHidden()
  await button(page, 'Next').click()
  await expect(page.getByText('Upload a file to continue.')).toBeVisible()
  await uploadClean(page, name)

  await next(page, 'Metadata')
  await expect(page.getByLabel('Title')).toHaveValue('Überblick Q3')
  await button(page, 'Next').click()
  await expect(page.getByText('Choose at least one category')).toBeVisible()
  await tick(page, 'Market research')
  await expect(page.getByText('Choose at least one category')).toBeHidden()
  await expectAccessible(page)
  await next(page, 'Publication')

  await next(page, 'Portal accounts')
  for (const search of ['grunwald', 'nlwat001']) {
    await page.getByRole('searchbox').fill(search)
    await page.getByRole('searchbox').press('Enter')
    await page.getByRole('listbox').getByRole('option').click()
  }
  await expect(page.getByText('2 of 12 selected')).toBeVisible()
  await expectAccessible(page)

  await next(page, 'Final check')
  await expect(page.getByText('Pensioenfonds Waterlinie, Stiftung Grünwaldtal')).toBeVisible()
  await expect(
    page.getByText(new Date(now).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' })),
  ).toBeVisible()
  await button(page, 'Add document').dblclick()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Überblick Q3')
  const saved = await download(page, button(page, 'Download'))
  expect([saved.name, saved.bytes.toString()]).toEqual([name, `Contents of ${name}`])
  expect(await mailTo(sandbox, 'client@pension.example')).toContain('New document: Überblick Q3')
})

test('a client-specific document finds its account by its file name, and refuses another', async ({
  page,
  openPortal,
}) => {
  await openPortal({ as: CONTRIBUTOR, to: '/add-document?type=client' })
  await next(page, 'File')
  await uploadClean(page, 'itval003 invoice.PDF')
  await next(page, 'Metadata')
  await tick(page, 'Invoices')
  await next(page, 'Publication')
  await next(page, 'Portal accounts')
  await expect(page.getByRole('combobox')).toHaveValue('Fondo Pensione Valdorsa')
  await chooseAccount(page, 'waterl', 'Pensioenfonds Waterlinie')
  await button(page, 'Next').click()
  await expect(page.getByText(/does not match the mandate code.*NLWAT001/)).toBeVisible()
  await chooseAccount(page, 'itval', 'Fondo Pensione Valdorsa')
  await next(page, 'Final check')
  await button(page, 'Add document').click()
  await expect(page.getByRole('region', { name: 'Recipients' })).toContainText('Fondo Pensione Valdorsa')
})

test('the client document wizard keeps what was typed through bad files, and warns before leaving @sweep', async ({
  page,
  openPortal,
}) => {
  await openPortal({ as: CONTRIBUTOR, to: '/add-client-document/acc-1001' })
  await uploadClean(page, 'NLWAT001 draft.pdf')
  const historyLength = await page.evaluate(() => history.length)
  await next(page, 'Metadata')
  await page.getByLabel('Title').fill('Board pack')
  await tick(page, 'Investment reports')
  await button(page, 'Back').click()
  await button(page, 'Remove NLWAT001 draft.pdf').click()
  for (const [files, message] of [
    [[file('a.pdf'), file('b.pdf')], 'Only one file is allowed'],
    [[file('NLWAT001.exe')], 'has invalid file type'],
    [[file('NLWAT001.pdf', '')], 'empty/corrupted'],
  ]) {
    await upload(page, ...files)
    await expect(page.getByRole('group', { name: 'Document' }).getByRole('alert')).toContainText(message)
  }
  await uploadClean(page, 'nlwat001 董事会 #1 100%.pdf')
  await page.getByRole('link', { name: 'Cancel' }).click()
  await button(page, 'Stay').click()
  await next(page, 'Metadata')
  await next(page, 'Publication')
  await next(page, 'Final check')
  await button(page, 'Add document').click()
  await expect(page.getByRole('heading', { level: 1, name: 'Board pack' })).toBeFocused()
  expect((await download(page, button(page, 'Download'))).name).toBe('nlwat001 董事会 #1 100%.pdf')
  expect(await page.evaluate(() => history.length), 'the finished wizard leaves the history').toBe(historyLength)
})

test('a deal captain requests a document from their account, and returns to its process', async ({
  page,
  sandbox,
  openPortal,
}) => {
  await openPortal({ as: 'manager@assetmanager.example', to: '/add-request?clientId=acc-1001' })
  await expect(page.getByRole('combobox')).toHaveValue('Pensioenfonds Waterlinie')
  await button(page, 'Next').click()
  await expect(page.getByLabel('Title')).toBeFocused()
  await uploadClean(page, 'Custody_agreement_EN_v2.docx')
  await page.getByLabel('What to send, and how').fill('Signed by two directors.')
  await expectAccessible(page)
  await next(page, 'Parameters')
  await tick(page, 'Urgent')
  await button(page, 'Send request').click()
  await expect(page).toHaveURL('/ongoing-process/acc-1001')
  await expect(page.getByText('Custody agreement')).toBeVisible()
  expect(await mailTo(sandbox, 'client@pension.example')).toEqual(['Document requested: Custody agreement'])
})

test('a new KYC template fills in a request and lends it its form @sweep', async ({ page, openPortal }) => {
  await openPortal({ as: ADMIN, to: '/add-kyc-document' })
  await page.getByRole('radio', { name: /^Sensitive/ }).press('Space')
  await next(page, 'File')
  await uploadClean(page, 'Identity_check_template_v3.pdf')
  await next(page, 'Metadata')
  await page.getByLabel('What to send, and how').fill('One for each director.')
  await next(page, 'Summary')
  await button(page, 'Add KYC document').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Identity check')

  await page.getByRole('link', { name: 'Request a document' }).click()
  await chooseAccount(page, 'valdorsa', 'Fondo Pensione Valdorsa')
  await expect(page.getByLabel('Title')).toHaveValue('Identity check')
  for (const title of ['Sanctions questionnaire', 'Identity check']) {
    await page.getByRole('button', { name: /KYC template/ }).click()
    await page.getByRole('option', { name: title }).click()
    await expect(page.getByLabel('Title')).toHaveValue(title)
  }
  await expect(page.getByLabel('What to send, and how')).toHaveValue('One for each director.')
  await next(page, 'Parameters')
  await expect(page.getByRole('checkbox', { name: 'Sensitive' })).toBeChecked()
  await button(page, 'Send request').click()
  await expect(page.getByRole('list', { name: 'Revisions' })).toContainText('Requested')
  expect((await download(page, button(page, 'Download Identity_check_template_v3.pdf'))).bytes.toString()).toBe(
    'Contents of Identity_check_template_v3.pdf',
  )
})

test.describe('with 120 accounts', () => {
  test.use({
    sandbox: async ({ workbench }, provide) => {
      const sandbox = await workbench.createSandbox({ profile: 'large' })
      await provide(sandbox)
      await sandbox.delete()
    },
  })

  test('a bulk KYC request is all or nothing @sweep', async ({ page, sandbox, openPortal }) => {
    await openPortal({ as: ADMIN, to: '/document-management?tab=kyc' })
    await page.getByRole('link', { name: 'Sanctions questionnaire' }).click()
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sanctions questionnaire')
    await page.getByRole('link', { name: 'Bulk KYC request' }).click()
    await tick(page, 'Ultimate beneficial owner declaration')
    await next(page, 'Portal accounts')
    await button(page, 'Select all 120 that match').click()
    await next(page, 'Final check')
    await button(page, 'Send requests').click()
    await expect(page.getByText(/already open.*Pensioenfonds Waterlinie/)).toBeVisible()
    expect(await sandbox.mail()).toEqual([])

    await button(page, 'Back').click()
    for (const search of ['NLWAT001', 'BESCH002']) {
      await page.getByRole('searchbox').fill(search)
      await page.getByRole('listbox').getByRole('option').click()
    }
    await next(page, 'Final check')
    await button(page, 'Send requests').click()
    await expect(notice(page, '236 requests sent to 118 portal accounts')).toBeVisible()
    expect(await mailTo(sandbox, 'outsider@fondo.example')).toEqual(['2 documents requested'])
  })
})
