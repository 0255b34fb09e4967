import { column, download, expect, expectAccessible, exportTable, notice, test } from './support'

const CLIENT = 'client@pension.example'
const FUNDS = '/funds-overview/acc-1001'
const [GLOBAL_EQUITY, SUSTAINABLE, THIRTY_MONTHS_OLD, YOUNG] = [
  'LU9100000009',
  'LU9116756644',
  'LU9117803932',
  'LU9133513283',
]

const tab = (page, name) => page.getByRole('tab', { name })
const names = (page, list) => page.getByRole('table', { name: list }).getByRole('rowheader').getByRole('link')
const csvLines = ({ bytes }) => bytes.toString().trim().split(/\r?\n/)
const percent = (fraction) => `${fraction < 0 ? '−' : '+'}${Math.abs(fraction * 100).toFixed(2)}%`

async function detailsOf(request, sandbox, isin) {
  const headers = { Authorization: (await sandbox.tokens(CLIENT)).idToken }
  const url = `${sandbox.config.apiHost}/csp-funds-api/v1/funds/${isin}/getFundDetails`
  return (await request.post(url, { headers, data: { clientId: 'acc-1001' } })).json()
}

async function choose(page, select, option) {
  await page.getByRole('button', { name: select }).click()
  await page.getByRole('option', { name: option, exact: true }).click()
}

test('each list remembers its own sort @sweep', async ({ page, openPortal }) => {
  await openPortal({ as: CLIENT, to: FUNDS })
  await expect(names(page, 'My funds').first()).toHaveText('European Real Estate Fund I')
  await page.getByRole('button', { name: 'Fund name' }).click()
  await expect(names(page, 'My funds').first()).toHaveText('Emerging Markets Equity Fund I')
  await tab(page, 'My watchlist').click()
  await expect(names(page, 'My watchlist').first()).toHaveText('Global Infrastructure Fund I')
  await page.getByRole('button', { name: 'Asset class' }).click()
  await expect(names(page, 'My watchlist').last()).toHaveText('Global Infrastructure Fund I')

  await page.goto(FUNDS)
  await expect(names(page, 'My funds').first()).toHaveText('Emerging Markets Equity Fund I')
  await tab(page, 'My watchlist').click()
  await expect(names(page, 'My watchlist').last()).toHaveText('Global Infrastructure Fund I')
  await tab(page, 'All funds').click()
  await expect(page.getByRole('columnheader', { name: 'Asset class' })).toHaveAttribute('aria-sort', 'ascending')
})

test('All funds pages, filters and searches, exports all that is filtered, and a fund leads back to it', async ({
  page,
  openPortal,
}) => {
  await openPortal({ as: CLIENT, to: `${FUNDS}?tab=all-funds` })
  await page.getByRole('button', { name: 'Next page' }).click()
  await expect(page.getByText('26–50 of 150')).toBeVisible()
  await page
    .getByText(/^Compare .* Fund/)
    .first()
    .click({ force: true })
  await expect(page.getByText('1 of 4 selected')).toBeVisible()
  await expect(page).toHaveURL(/page=2/)
  await expectAccessible(page)

  await choose(page, /All share classes/, 'N')
  await expect(page.getByText('1–25 of 38')).toBeVisible()
  expect(csvLines(await exportTable(page))).toHaveLength(1 + 38)

  await choose(page, /All asset classes/, 'Equity')
  await page.getByRole('searchbox').fill('oresund')
  const found = ['Öresund Small Cap Equity Fund N', 'Sustainable Öresund Small Cap Equity Fund N']
  await expect(names(page, 'All funds')).toHaveText(found)
  await names(page, 'All funds').first().click()
  await expect(page).toHaveURL(/\/LU\d{10}\/all-funds$/)
  await page.getByRole('link', { name: 'All funds' }).click()
  await expect(names(page, 'All funds')).toHaveText(found)
})

test("editing My funds keeps a colleague's change made meanwhile @sweep", async ({
  page,
  sandbox,
  openPortal,
  request,
}) => {
  await openPortal({ as: CLIENT, to: FUNDS })
  await page.getByRole('button', { name: 'Edit My Funds' }).click()
  await page.getByRole('button', { name: 'Remove Global Equity Fund I' }).click()
  await page.getByRole('searchbox').fill(YOUNG.toLowerCase())
  await page.getByText('Climate Transition Global Equity Fund I').click()
  await expect(page.getByText('1 to add, 1 to remove')).toBeVisible()
  await expectAccessible(page)

  await request.patch(`${sandbox.config.apiHost}/csp-funds-api/v1/funds/client/my`, {
    headers: { Authorization: (await sandbox.tokens('multi@consultant.example')).idToken },
    data: { clientId: 'acc-1001', isinsToUpdate: [GLOBAL_EQUITY, 'LU9100000173'] },
  })
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByRole('alertdialog')).toContainText('Added Global Equity Fund N')
  await page.getByRole('button', { name: 'Save my changes' }).click()
  await expect(notice(page, 'My Funds are successfully updated')).toBeVisible()
  await expect(names(page, 'My funds')).toHaveText(['Climate Transition Global Equity Fund I', 'Global Equity Fund N'])
})

test("fund details show the reply's figures, and a document downloads after its first link expired", async ({
  page,
  sandbox,
  openPortal,
  request,
}) => {
  const { periods } = (await detailsOf(request, sandbox, SUSTAINABLE)).performance
  await openPortal({ as: CLIENT, to: `${FUNDS}/${SUSTAINABLE}/my-funds` })
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Sustainable Global Equity Fund I')
  await expect(page.getByText('Article 8')).toBeVisible()
  const returns = page.getByRole('table', { name: 'Returns' })
  await expect(await column(returns, 'Fund, annualised')).toHaveText([
    '–',
    ...['1Y', '3Y', '5Y'].map((period) => percent(periods[period].annualised)),
  ])
  await expectAccessible(page)

  await page.getByRole('radiogroup', { name: 'Period' }).getByText('3Y').click()
  await expect(page).toHaveURL(/period=3Y/)
  await page.getByRole('button', { name: 'Show as table: Growth of 100' }).click()
  const growth = await column(page.getByRole('table', { name: 'Growth of 100' }), 'Fund')
  await expect(growth).toHaveCount(37)
  await expect(growth.last()).toHaveText((100 * (1 + periods['3Y'].cumulative)).toFixed(2))

  const labels = [
    'Fact sheet',
    'Strategy brief',
    'Annual report',
    'Commentary',
    'Prospectus',
    'KIID',
    'PRIIPS KID',
    'PCR',
    'PCD',
    'Website Disclosure',
    'Periodic Disclosure',
  ]
  await expect(page.getByRole('region', { name: 'Latest documents' }).getByRole('listitem')).toHaveText(
    labels.map((label) => new RegExp(`^${label} `)),
  )
  await sandbox.advanceClock(30 * 60)
  const { name, bytes } = await download(page, page.getByRole('button', { name: 'Download Prospectus' }))
  expect([name, bytes.toString('latin1', 0, 5)]).toEqual(['Sustainable Global Equity Fund - Prospectus.pdf', '%PDF-'])
})

test('funds are compared over their common period, at a URL that can be shared @sweep', async ({
  page,
  sandbox,
  openPortal,
  request,
}) => {
  const { series } = (await detailsOf(request, sandbox, GLOBAL_EQUITY)).performance
  await openPortal({ as: CLIENT, to: `${FUNDS}?funds=${GLOBAL_EQUITY}` })
  await page.getByText('Compare Sustainable Euro Credit Fund I').click({ force: true })
  await expect(page.getByText('2 of 4 selected')).toBeVisible()
  await page.getByRole('link', { name: 'Compare', exact: true }).click()
  await expect(page).toHaveURL(`${FUNDS}/compare?funds=${GLOBAL_EQUITY},${THIRTY_MONTHS_OLD}`)

  await page.getByRole('button', { name: 'Choose funds' }).click()
  await page.getByText('Balanced Allocation Fund D').first().click()
  await page.getByText('Balanced Allocation Fund I').first().click()
  await expect(page.getByRole('checkbox', { name: /^Balanced Allocation Fund N/ })).toBeDisabled()
  await page.getByRole('button', { name: 'Done' }).click()

  const { pathname, search } = new URL(page.url())
  await openPortal({ as: 'multi@consultant.example', to: pathname + search })
  await expect(page.getByRole('list', { name: 'Compared funds' }).getByRole('link')).toHaveCount(4)
  await expect(page.getByText('Over the same 30 months')).toBeVisible()
  const growth = series.slice(-30).reduce((value, { fund }) => value * (1 + fund), 1)
  const figures = await column(page.getByRole('table', { name: 'Return and risk' }), 'Global Equity Fund I')
  await expect(figures.first()).toHaveText(percent(growth - 1))
  await expectAccessible(page)
})

test('the masterlist opens from its card, filters, exports and gives factsheets @sweep', async ({
  page,
  openPortal,
}) => {
  await openPortal({ as: 'altis@wholesale.example', to: '/dashboard/acc-1004' })
  const card = page.getByRole('region', { name: 'Wholesale masterlist' })
  await expect(card).toContainText('30Funds on the list')
  await card.getByRole('link').click()
  await expect(page.getByText('1–25 of 30')).toBeVisible()
  await expectAccessible(page)
  await page.getByRole('searchbox').fill('euro credit')
  await expect(names(page, 'Wholesale masterlist')).toHaveCount(3)
  expect(csvLines(await exportTable(page))).toHaveLength(1 + 3)
  const { name } = await download(page, page.getByRole('button', { name: 'Download factsheet of Euro Credit Fund N' }))
  expect(name).toBe('Euro Credit Fund N - Fact sheet.pdf')
})
