import { expect, it } from 'vitest'
import { newSandbox, openPortal, screen } from '~portal/testing/pages'

const open = async (query) =>
  openPortal(await newSandbox(), { as: 'client@pension.example', to: `/transactions/acc-1001?${query}` })

it('totals contributions, without tiles that are nothing', async () => {
  await open('type=CONTRIBUTION')
  const tiles = (await screen.findByText('Total amount')).closest('dl')
  expect(tiles.textContent).toMatch(/^Transactions\d+Total amount\+€[\d.]+(m|bn)The effect on cash$/)
})

it('never describes a period that ends before it starts', async () => {
  await open('dateFrom=2090-12-01')
  expect(await screen.findByText('From 1 Dec 2090')).toBeInTheDocument()
})

it('puts a type that it does not know into words', async () => {
  const sandbox = await newSandbox()
  const operations = [{ op: 'replace', path: '/report/transactions/0/type', value: 'STAMP_DUTY' }]
  await sandbox.addFault({ match: { endpoint: 'listTransactions' }, effect: { kind: 'patch', operations } })
  await openPortal(sandbox, { as: 'client@pension.example', to: '/transactions/acc-1001' })
  expect(await screen.findByText('Stamp duty')).toBeInTheDocument()
})
