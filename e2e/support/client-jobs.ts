// What a client does at a quarter's end, each within its budget of clicks. They run against more than one kind of host.
import { countClicks } from './clicks'
import { download, expect, file, settled, signIn, test } from '.'

const CLIENT = { as: 'client@pension.example', to: '/dashboard/acc-1001' }
const OPEN_REQUESTS = ['Authorised signatory list', 'Ultimate beneficial owner', 'Tax residency', 'Standard settlement']
const mainMenu = (page) => page.getByRole('navigation', { name: 'Main' })

/** With `isBare`, the host sends only what is promised, and has no portfolio service. */
export function clientJobs({ isBare }) {
  test.beforeEach(async ({ sandbox }) => {
    if (!isBare) return
    await sandbox.setDialect('sparse')
    await sandbox.overrideConfig({ portfolioHost: null })
  })

  test('a consultant sees the open requests of four accounts without a click', async ({
    page,
    sandbox,
    openPortal,
  }) => {
    const asked = { 'acc-1005': 'Board resolution', 'acc-1006': 'Custody agreement', 'acc-1007': 'Audited accounts' }
    for (const [accountId, title] of Object.entries(asked)) await sandbox.create.request({ accountId, title })
    await openPortal({ to: '/login' })
    await signIn(page, 'multi@consultant.example')
    const clicks = await countClicks(page)
    for (const title of [...OPEN_REQUESTS, ...Object.values(asked)])
      await expect(page.getByRole('link', { name: title }).first()).toBeInViewport()
    await settled(page)
    await expect(page.getByRole('row', { name: 'Grünwaldtal' })).toContainText('Board resolution')
    await expect(page.getByRole('alert')).toHaveCount(0)
    expect(await clicks()).toBe(0)
  })

  test("all of last year's reports take four clicks", async ({ page, sandbox, openPortal }) => {
    const year = new Date((await sandbox.state()).now).getUTCFullYear() - 1
    const query = { categoryId: 'cat-reports', dateFrom: `${year}-01-01`, dateTo: `${year}-12-31`, maxItems: 200 }
    const { documents } = await sandbox
      .as(CLIENT.as)
      .call('listDocuments', { query, body: { clientAccountId: 'acc-1001' } })
    expect(documents.length).toBeGreaterThan(12)
    await openPortal(CLIENT)
    const clicks = await countClicks(page)
    await mainMenu(page).getByRole('link', { name: 'Documents' }).click()
    await page.getByRole('radiogroup', { name: 'Year of publication' }).getByText(`${year}`).click()
    await page.getByRole('radiogroup', { name: 'Category' }).getByText('Investment reports').click()
    const { bytes } = await download(page, page.getByRole('button', { name: `Download all ${documents.length}` }))
    for (const { fileName } of documents) expect(bytes.toString()).toContain(fileName)
    await expect(page.getByRole('dialog')).toContainText(`The download of ${documents.length} documents has started`)
    expect(await clicks()).toBeLessThanOrEqual(4)
  })

  test('five open requests are answered in at most eight clicks', async ({ page, sandbox, openPortal }) => {
    await sandbox.create.request({ accountId: 'acc-1001', title: 'Board resolution' })
    const titles = [...OPEN_REQUESTS, 'Board resolution']
    const rowOf = (name) => page.getByRole('region', { name })
    await openPortal(CLIENT)
    const clicks = await countClicks(page)
    await page.getByRole('main').getByRole('link', { name: 'Open requests 5' }).click()
    await expect(page).toHaveURL('/requests/acc-1001')
    for (const title of titles) {
      const [chooser] = await Promise.all([
        page.waitForEvent('filechooser'),
        rowOf(title).getByRole('button', { name: 'Choose a file' }).click(),
      ])
      await chooser.setFiles(file(`${title}.pdf`))
    }
    await expect(page.getByText('Uploaded successfully')).toHaveCount(5)
    await page.getByRole('button', { name: 'Submit all' }).click()
    // One of the five has a draft, whose comment such a host does not show.
    if (isBare) await page.getByRole('alertdialog').getByRole('button', { name: 'Submit with it' }).click()
    await expect(page.getByText('5 of 5 requests submitted')).toBeVisible()
    expect(await clicks()).toBeLessThanOrEqual(8)

    for (const title of titles) {
      const address = await rowOf(title).getByRole('link', { name: title }).getAttribute('href')
      const body = { documentId: address.split('/')[2], clientId: 'acc-1001' }
      const { state, revisions } = await sandbox.as(CLIENT.as).call('getDocumentDetails', { body })
      expect(state).toBe('CLIENT_SUBMITTED')
      expect(revisions.at(-1).files.map(({ name }) => name)).toContain(`${title}.pdf`)
    }
  })
}
