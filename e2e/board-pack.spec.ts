import { expect, settled, test } from './support'
import { countClicks } from './support/clicks'

const CLIENT = 'client@pension.example'

test('a third-quarter board pack takes four clicks, and its contents name the pages of the PDF', async ({
  page,
  sandbox,
  openPortal,
}) => {
  const [year, month] = (await sandbox.state()).now.split('-').map(Number)
  const closedIn = month > 9 ? year : year - 1
  await openPortal({ as: CLIENT, to: '/dashboard/acc-1001' })
  await page.evaluate(() => (window.print = () => (window.wasPrinted = true)))
  const clicks = await countClicks(page)
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Board pack' }).click()
  await page.getByRole('button', { name: /As of$/ }).click()
  await page.getByRole('option', { name: new RegExp(`^Sept? ${closedIn}$`) }).click()
  await page.getByRole('button', { name: 'Print or save as PDF' }).click()
  expect(await clicks()).toBeLessThanOrEqual(4)
  expect(await page.evaluate(() => window.wasPrinted)).toBe(true)
  const pack = page.getByRole('article', { name: 'Board pack' })
  await expect(pack).toContainText(new RegExp(`Board packPensioenfonds WaterlinieAs of 30 Sept? ${closedIn}`))

  // The numbers are there only while the browser prints.
  await pack.evaluate((element) => {
    const read = () => [...element.querySelectorAll('ol a + span')].map(({ textContent }) => Number(textContent))
    matchMedia('print').addEventListener('change', ({ matches }) => matches && (window.printedNumbers = read()))
  })
  const sheets = (await page.pdf({ format: 'A4' })).toString('latin1').match(/\/Type \/Page\b/g).length
  const numbers = await page.evaluate(() => window.printedNumbers)
  expect([numbers[0], numbers.at(-1)], 'the first report, and the disclaimer').toEqual([3, sheets])
})

test('on a phone the asset mix opens on its figures, and is at most 5,528 px tall', async ({ page, openPortal }) => {
  await page.setViewportSize({ width: 390, height: 844 })
  await openPortal({ as: CLIENT, to: '/asset-mix-ibor/acc-1001' })
  await settled(page)
  await expect(page.getByText('Total value', { exact: true })).toBeInViewport()
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(5528)
})
