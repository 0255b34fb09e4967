// What a client does at a quarter's end, each within its budget of clicks. They run against more than one kind of host.
import { readFile } from 'node:fs/promises'
import { countClicks } from './clicks'
import { download, expect, settled, signIn, test } from '.'

const CLIENT = { as: 'client@pension.example', to: '/dashboard/acc-1001' }
const mainMenu = (page) => page.getByRole('navigation', { name: 'Main' })

/** `prepare` makes the sandbox the kind of host to try. */
export function clientJobs({ prepare, hasPortfolio }) {
  test.beforeEach(({ sandbox }) => prepare(sandbox))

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
    const pension = ['Authorised signatory list', 'Ultimate beneficial owner', 'Tax residency', 'Standard settlement']
    for (const title of [...pension, ...Object.values(asked)])
      await expect(page.getByRole('link', { name: title }).first()).toBeInViewport()
    await settled(page)
    await expect(page.getByRole('row', { name: 'Grünwaldtal' })).toContainText('Board resolution')
    await expect(page.getByRole('alert')).toHaveCount(0)
    expect(await clicks()).toBe(0)
  })

  test("all of last year's reports take four clicks", async ({ page, sandbox, openPortal }) => {
    const year = new Date().getUTCFullYear() - 1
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

  test('five answers take at most eight clicks', async ({ page, openPortal }) => {
    await openPortal(CLIENT)
    const clicks = await countClicks(page)
    const find = async (words) => {
      await page.getByRole('button', { name: 'Search the portal' }).click()
      await page.getByRole('searchbox', { name: 'Search for' }).fill(words)
    }

    await test.step('How are we funded, and what have we earned?', async () => {
      const [coverage, performance] = ['Coverage ratio', 'Performance'].map((name) =>
        page.getByRole('region', { name }),
      )
      await expect(coverage).toContainText(hasPortfolio ? /\d%.*\d points in \w+ \d{4}/ : 'Not connected')
      await expect(performance).toContainText(hasPortfolio ? /\d%Net, year to date.*\d% in \w+ \d{4}/ : 'Not connected')
    })
    await test.step('Why must we send the tax form again?', async () => {
      await page.getByRole('link', { name: /Tax residency.*Revision needed/ }).click()
      await expect(page.getByText('The second page is not signed')).toBeVisible()
    })
    await test.step('Where is the latest board report?', async () => {
      await find('quarterly board report')
      await page
        .getByRole('menuitem', { name: /^Quarterly board report/ })
        .first()
        .click()
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Quarterly board report/)
    })
    await test.step('What does the fact sheet of this ISIN say?', async () => {
      await find('lu9100000009 factsheet')
      const [file] = await Promise.all([
        page.waitForEvent('download'),
        page.getByRole('menuitem', { name: /^Fact sheet/ }).click(),
      ])
      expect(await readFile(await file.path(), 'latin1')).toMatch(/^%PDF-/)
      await expect(page.getByRole('dialog')).toHaveCount(0)
    })
    await test.step('What is your view on rebalancing?', async () => {
      await find('why we rebalance')
      await page
        .getByRole('menuitem', { name: /^Why we rebalance/ })
        .first()
        .click()
      await expect(page.getByRole('dialog', { name: 'Why we rebalance' })).toBeVisible()
    })
    expect(await clicks()).toBeLessThanOrEqual(8)
  })
}
