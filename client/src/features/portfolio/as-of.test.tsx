import { expect, it } from 'vitest'
import { newSandbox, openPortal, screen, settled, waitFor, within } from '~portal/testing/pages'

const main = () => document.querySelector('main')
const printButton = () => screen.getByText(/^Print/, { selector: 'button' })
const chapters = () => [...document.querySelectorAll('article ol a')].map(({ textContent }) => textContent)
const fail = (endpoint) => ({ match: { endpoint }, effect: { kind: 'status', status: 500 } })

/** `to` is given last year, whose September is closed on any date. */
async function open(to, { as = 'client@pension.example', faults = [] } = {}) {
  const sandbox = await newSandbox()
  const year = Number((await sandbox.state()).now.slice(0, 4)) - 1
  for (const fault of faults) await sandbox.addFault(fault)
  const user = await openPortal(sandbox, { as, to: to(year) })
  await settled()
  return { sandbox, user, year }
}

it('ends every period at the as-of month, which a change of period keeps, unlike the page of the months', async () => {
  const { user, year } = await open((year) => `/performance/acc-1001?asOf=${year}-09&period=3Y&monthsPage=2`)
  await user.click(screen.getByText('3M'))
  await settled()
  expect(location.search).toBe(`?asOf=${year}-09&period=3M`)
  const quarter = screen.getByText('3 months').closest('tr')
  expect(quarter).toHaveTextContent(`Jul ${year} to Sept ${year}`)
  expect(quarter.cells[2].textContent).toBe(screen.getByText('Net return').nextSibling.textContent)
  expect(main()).toHaveTextContent(`As of 30 Sept ${year}`)
  for (const table of main().querySelectorAll('table'))
    expect(table).not.toHaveTextContent(new RegExp(`(Oct|Nov|Dec) ${year}|${year + 1}`))
})

it("says that a report has no history, and shows none of today's figures under the date", async () => {
  const { user, year } = await open((year) => `/collateral-data/acc-1001?asOf=${year}-9`)
  expect(main()).toHaveTextContent(`This report has no history for 30 Sept ${year}`)
  expect(main()).not.toHaveTextContent('€')
  expect(printButton()).toBeDisabled()
  await user.click(screen.getByText('Show the latest'))
  await screen.findByText('Net exposure')
})

it('does not believe a host that answers with another month', async () => {
  const operations = [{ op: 'replace', path: '/report/asOf', value: '2020-01-31' }]
  const faults = [{ match: { endpoint: 'getImpactBonds' }, effect: { kind: 'patch', operations } }]
  await open((year) => `/impact-bonds/acc-1001?asOf=${year}-09`, { faults })
  expect(main()).toHaveTextContent('Its figures are as of 31 Jan 2020')
  expect(main()).not.toHaveTextContent('€')
})

it('says so when the address has no month', async () => {
  await open(() => '/ldi-tool/acc-1001?asOf=soon')
  expect(main()).toHaveTextContent('The date in the address is not a month')
})

it('packs only what the role may see, at one date, and names what it lacks', async () => {
  const { year } = await open((year) => `/board-pack/acc-1001?asOf=${year}-09&without=ASSET_MIX`, {
    as: 'financial@pension.example',
  })
  expect(chapters().join()).toBe('Performance,Asset mix,Statement of changes,Transactions,Coverage ratio,Disclaimer')
  const pack = within(document.querySelector('article'))
  const dates = pack.getAllByText(/As of: /).map(({ textContent }) => textContent.split('As of: ')[1])
  expect(dates).toEqual(Array(5).fill(`30 Sept ${year}`))
  expect(pack.getByText('Not in this pack').parentElement).toHaveTextContent('Collateral. This report has no history')
  expect(pack.getByLabelText('Holdings', { selector: 'table' }).tBodies[0].rows.length).toBeGreaterThan(20)
  expect(printButton()).toBeEnabled()
})

it("holds the print of a pack whose section failed, and tells on the cover of the browser's own", async () => {
  const without = 'PERFORMANCE,ASSET_MIX,ASSET_MIX_IBOR,TRANSACTIONS'
  const { sandbox, user } = await open(() => `/board-pack/acc-1001?without=${without}`, {
    as: 'financial@pension.example',
    faults: [fail('getStatementOfChanges')],
  })
  expect(printButton()).toBeDisabled()
  expect(document.querySelector('article')).toHaveTextContent('This pack is incompleteMissing: Statement of changes.')
  await sandbox.clearFaults()
  await user.click(screen.getByText('Try again'))
  await waitFor(() => expect(printButton()).toBeEnabled())
  expect(chapters()).toEqual(['Statement of changes', 'Coverage ratio', 'Collateral', 'Disclaimer'])
})
