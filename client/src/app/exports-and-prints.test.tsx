import Papa from 'papaparse'
import { expect, it, onTestFinished, vi } from 'vitest'
import { errorNotices } from '~portal/testing/hands'
import { newSandbox, notice, openPortal, screen, settled, waitFor, within } from '~portal/testing/pages'

const CLIENT = 'client@pension.example'

async function open(to, as = CLIENT, given = undefined) {
  const sandbox = given ?? (await newSandbox())
  const user = await openPortal(sandbox, { as, to })
  await settled()
  const saved = []
  let blob
  URL.createObjectURL = (made) => ((blob = made), 'blob:export')
  URL.revokeObjectURL = () => {}
  const saving = vi.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function () {
    saved.push({ name: this.download, blob })
  })
  onTestFinished(() => saving.mockRestore())
  const choose = async (item, card) => {
    await user.click(
      (card ? within(screen.getByText(card, { selector: 'h2' }).closest('section')) : screen).getByText('Export'),
    )
    await user.click(await screen.findByText(item))
  }
  const exportCsv = async (card) => {
    await choose('CSV file', card)
    await waitFor(() => expect(saved).toHaveLength(1))
    const { name, blob } = saved.pop()
    const { data: rows } = Papa.parse(await blob.text(), { header: true })
    return { name, rows }
  }
  return { sandbox, user, saved, choose, exportCsv }
}

/** What the page holds at the moment that the browser lays out its paper. */
function paper(table) {
  window.dispatchEvent(new Event('beforeprint'))
  const rows = screen.getByLabelText(table, { selector: 'table' }).tBodies[0].rows.length
  const text = document.querySelector('main').textContent
  window.dispatchEvent(new Event('afterprint'))
  return { rows, text }
}

it('tells the two books apart, in the name and in the file', async () => {
  for (const [page, book] of [
    ['asset-mix-ibor', 'Investment book'],
    ['placeholder', 'Accounting book'],
  ]) {
    const { name, rows } = await (await open(`/${page}/acc-1001?assetClass=Equities`)).exportCsv('Holdings')
    expect(name).toBe(`Holdings NLWAT001 ${book} Equities ${rows[0]['As of']}.csv`)
    expect(rows[0]).toMatchObject({
      Account: 'Pensioenfonds Waterlinie (NLWAT001)',
      Book: book,
      Filters: 'Asset class = Equities',
      'Amounts in': 'EUR',
      'As of': expect.stringMatching(/^\d{4}-\d\d-\d\d$/),
    })
  }
})

it("names the book of the committee's summary", async () => {
  const { name } = await (await open('/IcDemoDashboard/acc-1001')).exportCsv('Allocation')
  expect(name).toContain('Investment book')
})

it("exports a custom period's return, as the percentage that the page shows", async () => {
  const sandbox = await newSandbox()
  const year = Number((await sandbox.state()).now.slice(0, 4)) - 3
  const [from, to] = [`${year}-02`, `${year}-09`]
  const { exportCsv } = await open(`/performance/acc-1001?from=${from}&asOf=${to}`, CLIENT, sandbox)
  const shown = Number(screen.getByText('Net return').nextSibling.textContent.replace('−', '-').replace('%', ''))
  const { name, rows } = await exportCsv('Returns by period')
  expect(name).toContain(`${from} to ${to}`)
  expect(Number(rows[0]['Net (%)'])).toBeCloseTo(shown, 1)
  const months = await exportCsv('Monthly returns')
  expect(months.rows.map(({ Period }) => Period)).toEqual(Array(8).fill(`${from} to ${to}`))
})

it("names the filters of staff's lists", async () => {
  const { exportCsv } = await open('/user-management?status=DISABLED', 'admin@assetmanager.example')
  const { name, rows } = await exportCsv()
  expect(name).toBe(`Users Disabled ${rows[0]['Exported on']}.csv`)
  expect(rows[0].Filters).toBe('Status = Disabled')
})

it("says that a regional admin's access list lacks the accounts of other regions", async () => {
  const sandbox = await newSandbox()
  await sandbox.create.document({ id: 'shared', accountId: ['acc-1001', 'acc-1003'] })
  const { rows } = await (await open('/document-access/shared', 'admin.nl@assetmanager.example', sandbox)).exportCsv()
  expect(rows.map(({ Filters }) => Filters)).toEqual(['Accounts = Only in your regions'])
})

it('shows how far a long export is, and saves nothing once it is cancelled', async () => {
  const sandbox = await newSandbox()
  await sandbox.changeData([{ create: 'transaction', count: 4000 }])
  const { user, saved, choose } = await open('/transactions/acc-1001', CLIENT, sandbox)
  await sandbox.addFault({
    match: { endpoint: 'listTransactions', query: { startFrom: '5000' } },
    effect: { kind: 'hang' },
  })
  await choose('CSV file')
  await screen.findByText(/^5,000 of [\d,]+ rows$/)
  await user.click(screen.getByText('Cancel'))
  await waitFor(() => expect(screen.queryByText('Preparing the export')).toBeNull())
  expect(screen.getByText('Export')).not.toHaveAttribute('data-pending')
  expect(saved).toEqual([])
})

it('exports every transaction from a host that refuses large pages', async () => {
  const { sandbox, exportCsv } = await open('/transactions/acc-1001')
  const total = Number(screen.getByText('Transactions', { selector: 'dt' }).nextSibling.textContent.replace(',', ''))
  await sandbox.addFault({
    match: { endpoint: 'listTransactions', query: { maxItems: '5000' } },
    effect: { kind: 'status', status: 400 },
  })
  expect((await exportCsv()).rows).toHaveLength(total)
})

it('prints every month', async () => {
  await open('/performance/acc-1001?period=3Y')
  const { rows, text } = paper('Monthly returns')
  expect(rows).toBe(36)
  expect(text).toMatch(
    /Account: Pensioenfonds Waterlinie \(NLWAT001\).*Amounts in: EUR · As of: .*Period: \w+ \d{4} to /,
  )
})

it('fetches every transaction for a print, and says so on one that could not wait', async () => {
  const { user } = await open('/transactions/acc-1001?type=CONTRIBUTION')
  const total = Number(screen.getByText('Transactions', { selector: 'dt' }).nextSibling.textContent)
  expect(total).toBeGreaterThan(25)
  expect(paper('Transactions')).toEqual({ rows: 25, text: expect.stringContaining('Not every row is printed') })

  const printed = []
  window.print = () => printed.push(paper('Transactions'))
  await user.keyboard('{Control>}p{/Control}')
  await waitFor(() => expect(printed).toHaveLength(1))
  expect(printed).toEqual([{ rows: total, text: expect.stringContaining('Filters: Type = Contribution') }])
})

it('refuses to print more rows than it can lay out', async () => {
  const { sandbox, user } = await open('/transactions/acc-1001')
  const patch = { kind: 'patch', operations: [{ op: 'replace', path: '/report/total', value: 3001 }] }
  await sandbox.addFault({ match: { endpoint: 'listTransactions' }, effect: patch })
  await user.click(screen.getByText('Print'))
  await notice('A print holds at most 3,000 rows')
})

it('leaves a deleted document out of a ZIP, and names it', async () => {
  const sandbox = await newSandbox()
  await sandbox.create.documents(3, { id: 'zip-{n}', title: 'Zipped {n}' })
  const user = await openPortal(sandbox, { as: CLIENT, to: '/document-store/acc-1001?search=zipped' })
  await user.click(await screen.findByLabelText('Select all on this page'))
  await sandbox.changeData([{ delete: 'documents', where: { id: 'zip-2' } }])
  await user.click(screen.getByText('Download as ZIP'))
  await notice('No longer available, and left out: ‘Zipped 2’')
  await waitFor(() => expect(document.querySelector('iframe')?.src).toContain('archive'))
})

it('tells staff which open request is not in their ZIP, once it comes', async () => {
  const sandbox = await newSandbox()
  await sandbox.create.requests(2, { title: 'Zipped {n}', state: 'CLIENT_SUBMITTED' })
  await sandbox.create.request({ title: 'Zipped open', state: 'NNIP_REQUESTED' })
  const user = await openPortal(sandbox, {
    as: 'admin@assetmanager.example',
    to: '/document-management?tab=requests&search=zipped',
  })
  await user.click(await screen.findByLabelText('Select all on this page'))
  await sandbox.addFault({
    match: { endpoint: 'downloadDocuments' },
    effect: { kind: 'status', status: 500 },
    times: 1,
  })
  await user.click(screen.getByText('Download'))
  await waitFor(() => expect(errorNotices()).toHaveLength(1))
  expect(screen.queryByText(/Left out/), 'before there is a ZIP').toBeNull()

  await user.click(screen.getByText('Download'))
  await notice('Only submitted documents can be downloaded.')
  await notice('Left out: ‘Zipped open’')
})
