import { column, download, expect, expectAccessible, settled, test } from './support'

const CLIENT = 'client@pension.example'

const table = (page, name) => page.getByRole('table', { name, exact: true })
const row = (page, tableName, name) => table(page, tableName).getByRole('row').filter({ hasText: name })
const headline = (scope, label) =>
  scope
    .locator('dt', { hasText: new RegExp(`^${label}$`) })
    .locator('+ dd')
    .first()
const toNumber = (text) => Number(text.replace('−', '-').replace(/[^\d.-]/g, ''))
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0)

async function figures(page, tableName, heading) {
  await expect(table(page, tableName)).toBeVisible()
  return (await (await column(table(page, tableName), heading)).allTextContents()).map(toNumber)
}

async function choose(page, label, option) {
  await page.getByRole('button', { name: new RegExp(`${label}$`) }).click()
  await page.getByRole('option', { name: option, exact: true }).click()
}

/** The lines of a table's CSV export, the heading first, without the columns that say what it is about. */
async function exported(page, title) {
  await page.getByRole('region', { name: title, exact: true }).getByRole('button', { name: 'Export' }).click()
  const { name, bytes } = await download(page, page.getByRole('menuitem', { name: 'CSV file' }))
  expect(name).toMatch(new RegExp(`^${title} NLWAT001 .*\\d{4}-\\d\\d-\\d\\d\\.csv$`))
  const lines = new TextDecoder()
    .decode(bytes)
    .split('\r\n')
    .map((line) => line.split(','))
  return lines.map((cells) => cells.slice(0, lines[0].indexOf('Report') - lines[0].length))
}

test('the asset mix drills down to the holdings of a class, which a reload keeps', async ({ page, openPortal }) => {
  await openPortal({ as: CLIENT, to: '/asset-mix-ibor/acc-1001' })
  await page.getByRole('button', { name: 'Equities: show holdings' }).click()
  await expect(table(page, 'Holdings').getByRole('rowheader').first()).toBeInViewport()
  await expect(page).toHaveURL(/assetClass=Equities/)
  await page.reload()
  await settled(page)
  await expect(await column(table(page, 'Holdings'), 'Asset class')).toHaveText(Array(7).fill('Equities'))
  await expect(row(page, 'Holdings', 'North American')).toContainText('US$')
  const value = await row(page, 'Allocation', 'Equities').getByRole('cell').first().textContent()
  await expect(row(page, 'Holdings', 'Total')).toContainText(value)
})

test('the accounting book differs from the investment book by the unsettled trades @sweep', async ({
  page,
  openPortal,
}) => {
  const total = async () => sum((await exported(page, 'Allocation')).slice(1).map(([, value]) => Number(value)))
  await openPortal({ as: CLIENT, to: '/asset-mix-ibor/acc-1001' })
  const investment = await total()
  await page.getByRole('link', { name: 'Accounting asset mix' }).first().click()
  await expect(page.getByText(/· Accounting book · As of/)).toBeVisible()
  expect(investment - (await total())).toBeCloseTo(sum(await figures(page, 'Unsettled trades', 'Difference')), 2)
})

test('performance follows a preset or a custom period, and recovers from one outside the history', async ({
  page,
  openPortal,
}) => {
  await openPortal({ as: CLIENT, to: '/performance/acc-1001?from=1999-01' })
  await expect(page.getByRole('alert')).toContainText('There are no figures for 1999-01')
  await page.getByRole('radiogroup', { name: 'Period' }).getByText('3Y').click()
  const threeYears = await row(page, 'Returns by period', '3 years').getByRole('cell').nth(1).textContent()
  await expect(headline(page, 'Net return')).toHaveText(threeYears)

  const badYear = new Date().getUTCFullYear() - 4
  await choose(page, 'First month', `Jan ${badYear}`)
  await choose(page, 'As of', `Dec ${badYear}`)
  await expect(page).toHaveURL(new RegExp(`from=${badYear}-01&asOf=${badYear}-12`))
  const loss = row(page, 'Calendar years', String(badYear)).getByRole('cell').nth(1)
  await expect(loss).toHaveText(/^−/)
  await expect(headline(page, 'Net return')).toHaveText(await loss.textContent())
})

test('a choice that lives in the address shows before the next input can arrive @sweep', async ({
  page,
  openPortal,
}) => {
  await openPortal({ as: CLIENT, to: '/performance/acc-1001' })
  await settled(page)
  const periods = page.getByRole('radiogroup', { name: 'Period' })
  // The first task after the click stands for an input that is already waiting, as it would on a slow machine.
  const afterClick = await periods.evaluateHandle((group) => {
    const read = () => [location.search, group.querySelector('input:checked').value]
    const seen = Promise.withResolvers()
    const readNext = () => seen.resolve(scheduler.postTask(read, { priority: 'user-blocking' }))
    window.addEventListener('click', readNext, { capture: true, once: true })
    return seen
  })
  await periods.getByText('3Y').click()
  expect(await afterClick.evaluate(({ promise }) => promise)).toEqual(['?period=3Y', '3Y'])
})

test('transactions are filtered, sorted and paged, and the export holds every match', async ({ page, openPortal }) => {
  await openPortal({ as: CLIENT, to: '/transactions/acc-1001' })
  await page.getByRole('searchbox').fill('muller')
  await page.getByRole('tab', { name: 'Position movements' }).click()
  await expect(table(page, 'Position movements').getByRole('rowheader')).toHaveText([/^Müller-Hanstedt/])
  const [opening, bought, sold, closing] = (
    await table(page, 'Position movements').getByRole('cell').allTextContents()
  ).map(toNumber)
  expect(opening + bought - sold).toBe(closing)
  await expectAccessible(page)

  await page.getByRole('button', { name: 'Clear search' }).click()
  await page.getByRole('tab', { name: 'Transactions' }).click()
  await choose(page, 'Type', 'Purchase')
  await expect(await column(table(page, 'Transactions'), 'Type')).toHaveText(Array(25).fill(/^Purchase/))
  await page.getByRole('button', { name: 'Amount' }).click()
  await page.getByRole('button', { name: 'Next page' }).click()
  await expect(page.getByText(/^26–50 of/)).toBeVisible()
  const [headings, ...lines] = await exported(page, 'Transactions')
  expect(lines.length).toBeGreaterThan(200)
  await expect(headline(page, 'Transactions')).toHaveText(String(lines.length))
  expect(headings.at(-1)).toBe('Amount (EUR)')
  const amounts = lines.map((line) => Number(line.at(-1)))
  expect(amounts).toEqual(amounts.toSorted((a, b) => a - b))
  await expect.poll(() => figures(page, 'Transactions', 'Amount')).toEqual(amounts.slice(25, 50))
})

test('the statement of changes adds up to the cent on screen', async ({ page, openPortal }) => {
  await openPortal({ as: CLIENT, to: '/soc/acc-1001?period=3Y' })
  const amounts = await figures(page, 'Statement', 'Amount')
  expect(amounts).toHaveLength(9)
  expect(sum(amounts.slice(0, -1))).toBeCloseTo(amounts.at(-1), 2)
  await expect(page.getByRole('img', { name: 'From opening to closing value' })).toBeVisible()
  const [, ...months] = await exported(page, 'Changes by month')
  expect([months.length, Number(months[0][1]), Number(months.at(-1).at(-1))]).toEqual([36, amounts[0], amounts.at(-1)])
})

test('a rate shock, set by keyboard, moves the coverage ratio away from the current one @sweep', async ({
  page,
  openPortal,
}) => {
  await openPortal({ as: CLIENT, to: '/coverage-ratio/acc-1001' })
  const current = await headline(page, 'Current ratio').textContent()
  await page.getByRole('button', { name: 'Next page' }).click()
  await expect(page.getByText('13–24 of 60')).toBeInViewport()

  await page.getByRole('link', { name: 'LDI tool' }).first().click()
  const shocked = headline(page.getByRole('status', { name: 'After the change' }), 'Coverage ratio')
  await expect(shocked).toHaveText(current)
  for (let step = 0; step < 4; step++) await page.getByRole('slider').press('ArrowLeft')
  await expect(page).toHaveURL(/shock=-100/)
  const lower = await shocked.textContent()
  expect(toNumber(lower)).toBeLessThan(toNumber(current))
  await page.reload()
  await expect(shocked).toHaveText(lower)
})

test('alternative credit shows multiples that add up @sweep', async ({ page, openPortal }) => {
  await openPortal({ as: CLIENT, to: '/AltCreditDashboard/acc-1001' })
  const [headings, ...funds] = await exported(page, 'Credit funds')
  expect(headings.slice(-3)).toEqual(['DPI', 'RVPI', 'TVPI'])
  const sums = funds.map((line) => Number((Number(line.at(-3)) + Number(line.at(-2))).toFixed(2)))
  expect(await figures(page, 'Credit funds', 'TVPI')).toEqual(sums)
  expect(sums).toHaveLength(6)
})

test('an impact bond without data is a dash on screen and an empty cell in the export @sweep', async ({
  page,
  openPortal,
}) => {
  await openPortal({ as: CLIENT, to: '/impact-bonds/acc-1001' })
  await expect(row(page, 'Bonds', 'Cura Comune').getByRole('cell').last()).toHaveText('–')
  await expect(page.getByText('5 of 6 report')).toBeVisible()
  const lines = await exported(page, 'Bonds')
  expect(lines.find(([name]) => name.startsWith('Cura Comune')).slice(-2)).toEqual(['', ''])
})

test('the committee summary names the breach and the call that the collateral page shows', async ({
  page,
  openPortal,
}) => {
  await openPortal({ as: CLIENT, to: '/collateral-data/acc-1001' })
  const call = await page.getByText(/^Aldermoor Bank calls for/).textContent()
  await page.getByRole('link', { name: 'Investment committee' }).first().click()
  const points = page.getByRole('status').getByRole('listitem')
  await expect(points.filter({ hasText: call })).toBeVisible()
  await expect(points.filter({ hasText: /^Equities: .* above the bandwidth/ })).toBeVisible()
})

test('on A4 paper the widest tables fit, without the menu or the controls @sweep', async ({ page, openPortal }) => {
  await page.setViewportSize({ width: 700, height: 1000 })
  await page.emulateMedia({ media: 'print' })
  for (const path of ['soc', 'transactions', 'collateral-data', 'AltCreditDashboard', 'IcDemoDashboard']) {
    await openPortal({ as: CLIENT, to: `/${path}/acc-1001` })
    await expect(page.getByText(/Account: Pensioenfonds Waterlinie/)).toBeVisible()
    await expect(page.getByText(/Amounts in: EUR · As of: /)).toBeVisible()
    await expect(page.getByRole('navigation').or(page.getByRole('button', { name: /^(Print|Export)$/ }))).toHaveCount(0)
    const overflows = await page
      .getByRole('table')
      .evaluateAll((tables) => tables.map((one) => one.parentElement.scrollWidth - one.parentElement.clientWidth))
    expect(Math.max(...overflows), path).toBeLessThanOrEqual(0)
  }
  await openPortal({ as: CLIENT, to: '/document-store/acc-1001' })
  const list = page.locator('section', { has: page.getByRole('table') })
  await expect(list, 'a long list starts on the first sheet').toHaveCSS('break-inside', 'auto')
  await expect(list.getByRole('checkbox')).toHaveCount(0)
})
