import { expect, it } from 'vitest'
import { personaId } from '~seeds/personas'
import { newSandbox, notice, openPortal, screen, settled, waitFor, within } from '~portal/testing/pages'

const CLIENT = 'client@pension.example'
const menu = () => within(screen.getByLabelText('Sidebar'))
const comeBack = () => window.dispatchEvent(new Event('focus'))
const setWidget = (sandbox, widgetCode, set) =>
  sandbox.changeData([{ update: 'account_widgets', where: { accountId: 'acc-1001', widgetCode }, set }])

async function open(to, as = CLIENT) {
  const sandbox = await newSandbox()
  const user = await openPortal(sandbox, { as, to })
  await settled()
  return { sandbox, user }
}

it('reads access once for the first page, and again on the next', async () => {
  const { sandbox, user } = await open('/')
  const reads = async () => (await sandbox.journal()).filter(({ endpoint }) => endpoint === 'getClientAccountWidgets')
  await screen.findByText('Shared with you')
  expect(await reads()).toHaveLength(1)

  await setWidget(sandbox, 'EVENTS', { enabled: false })
  await user.click(menu().getByText('Collateral'))
  await waitFor(() => expect(menu().queryByText('Events')).toBeNull())
  expect(location.pathname).toBe('/collateral-data/acc-1001')
})

it('closes a page that has become internal-only when the user comes back to the tab', async () => {
  const { sandbox } = await open('/insights/acc-1001')
  await setWidget(sandbox, 'INSIGHTS', { internalOnly: true })
  comeBack()
  await notice('You are not authorized to view that page')
  expect(location.pathname).not.toContain('insights')
})

it('follows a new role after a refusal', async () => {
  const { sandbox, user } = await open('/funds-overview/acc-1001')
  await sandbox.changeData([{ update: 'memberships', where: { accountId: 'acc-1001' }, set: { role: 'Financial' } }])
  await user.click(screen.getByText('All funds'))
  await notice('Your role is not authorized to view that page')
  expect(menu().queryByText('Funds')).toBeNull()
})

it('leaves an account that has been unlinked, and no longer lists it', async () => {
  const { sandbox } = await open('/settings/acc-1005', 'multi@consultant.example')
  await sandbox.changeData([{ delete: 'memberships', where: { accountId: 'acc-1005' } }])
  comeBack()
  await screen.findByText('Caisse de Prévoyance Aubépine')
  expect(location.pathname).toBe('/select-client')
  await waitFor(() => expect(screen.queryByText('Stiftung Grünwaldtal')).toBeNull())
})

it('lists an account that has been linked, and drops one that has been deleted', async () => {
  const { sandbox } = await open('/select-client', 'multi@consultant.example')
  const userId = personaId('multi@consultant.example')
  await sandbox.changeData([
    { update: 'memberships', where: { userId, accountId: 'acc-1006' }, set: { accountId: 'acc-1003' } },
    { delete: 'accounts', where: { id: 'acc-1005' } },
  ])
  comeBack()
  await screen.findByText('Fondo Pensione Valdorsa')
  expect(screen.queryByText('Stiftung Grünwaldtal')).toBeNull()
})

it('keeps the page and its form when access cannot be read again', async () => {
  const { sandbox, user } = await open('/send-document/acc-1001')
  await user.type(screen.getByLabelText(/^Title/), 'Half written')
  await sandbox.addFault({ match: {}, effect: { kind: 'status', status: 503, message: 'Out of order' } })
  comeBack()
  await notice('Out of order')
  expect(screen.getByLabelText(/^Title/)).toHaveValue('Half written')
})
