import { openAsBlob } from 'node:fs'
import { download, expect, expectAccessible, notice, test } from './support'

test('the console makes a document that opens and downloads, and says what is wrong with a value', async ({
  page,
  workbench,
  sandbox,
}) => {
  await page.goto(`${workbench.apiUrl}/data?sandbox=${sandbox.id}`)
  await page.getByLabel('Title').fill('Board letter {n}')
  await page.getByLabel('How many').fill('30')
  await page.getByLabel('Expiration date').fill('31/4/2027')
  const make = page.getByRole('button', { name: 'Make 30 documents' })
  await make.click()
  await expect(page.getByLabel('Expiration date')).toHaveAccessibleDescription(/Expected a date/)
  await page.getByLabel('Expiration date').fill('{today+3}')
  await make.click()
  await expect(page.getByRole('group', { name: 'Test' })).toContainText('sandbox.create.documents(30, {')
  await expectAccessible(page)

  const changes = page.getByLabel('Changes, as YAML or JSON')
  const rename = (set) => changes.fill(`- update: documents\n  where: { title: Board letter 1 }\n  set: ${set}`)
  await rename('{ importance: High }')
  await page.getByRole('button', { name: 'Apply the changes' }).click()
  await expect(changes).toHaveAccessibleDescription(/set.importance: .* Did you mean 'HIGH'/)
  await rename('{ title: 007 }')
  await page.getByRole('button', { name: 'Apply the changes' }).click()
  await expect(notice(page, 'The change was made.')).toBeVisible()

  await page.goto(await page.getByRole('link', { name: 'Open Board letter 1' }).getAttribute('href'))
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('007')
  const { name, bytes } = await download(page, page.getByRole('button', { name: /^Download/ }).first())
  expect(name).toBe('NLWAT001 Board letter 1.pdf')
  expect(bytes.toString('latin1')).toMatch(/^%PDF-/)
  await sandbox.expectCalls({ endpoint: 'downloadDocuments', status: 200 }, 1)
})

// The evidence is attached after all else of a test has ended, so only a later test can look at it.
test.describe.serial('a failing test', () => {
  let attachments

  test('fails', async ({ sandbox }, testInfo) => {
    attachments = testInfo.attachments
    await sandbox.create.document({ title: 'Evidence' })
    await sandbox.as('admin@assetmanager.example').call('listCategories')
    test.fail()
    await sandbox.expectCalls({ endpoint: 'listCategories' }, 0)
  })

  test('has its journal and a reproduction file attached', async ({ sandbox }) => {
    const named = (wanted) => attachments.find(({ name }) => name === wanted)
    expect(JSON.parse(named('journal.json').body).at(-1).endpoint).toBe('listCategories')
    await sandbox.import(await openAsBlob(named('failure.repro.zip').path))
    const found = await sandbox
      .as('client@pension.example')
      .call('listDocuments', { query: { search: 'evidence' }, body: { clientAccountId: 'acc-1001' } })
    expect(found.total).toBe(1)
  })
})
