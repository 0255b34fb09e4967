import { expect, it } from 'vitest'
import { exportedRows } from '~portal/testing/exports'
import { callsTo, errorNotices, see, visit } from '~portal/testing/hands'
import { newSandbox, openPortal, screen, waitFor } from '~portal/testing/pages'
import { HELD_REPLY } from '~portal/testing/saving'
import { ADMIN, CLIENT, REGIONAL } from '~portal/testing/write-journeys'

const failFor = (sandbox, clientAccountId) =>
  sandbox.addFault({
    match: { endpoint: 'listAccountUsers', body: { clientAccountId } },
    effect: { kind: 'status', status: 500 },
    times: 1,
  })

it('names an account that could not be read, on the page and in the export', async () => {
  const sandbox = await newSandbox()
  await failFor(sandbox, 'acc-1003')
  const hands = await visit(sandbox, ADMIN, '/access-review?role=Financial')
  expect(screen.getByLabelText('Missing accounts', { selector: 'table' })).toHaveTextContent('Fondo Pensione Valdorsa')
  const [missing, ...rows] = await exportedRows(hands)
  expect(missing).toMatchObject({ 'Mandate code': 'ITVAL003', Note: expect.stringContaining('could not be read') })
  expect(new Set(rows.map(({ Role }) => Role))).toEqual(new Set(['Financial']))

  await hands.press('Try again')
  await waitFor(() => expect(document.body).not.toHaveTextContent(/not complete|Accounts read/))
  expect(await callsTo(sandbox, 'listAccountUsers')).toHaveLength(13)
})

it('reads four accounts at a time, and can be cancelled and taken up again', async () => {
  const sandbox = await newSandbox()
  await sandbox.addFault({ match: { endpoint: 'listAccountUsers' }, effect: HELD_REPLY, times: 4 })
  const user = await openPortal(sandbox, { as: ADMIN, to: '/access-review?search=outsider@' })
  await sandbox.waitForHeld({ endpoint: 'listAccountUsers' }, { nth: 4 })
  await see('Accounts read: 0 of 12')
  await user.click(screen.getByText('Cancel'))
  await see('12 accounts are missing')
  for (const { id } of await sandbox.held()) await sandbox.release(id)
  await user.click(screen.getByText('Read the rest'))
  await see('1 user with 1 link to an account.')
  expect(await callsTo(sandbox, 'listAccountUsers')).toHaveLength(16)
})

it('exports the users with their accounts and roles, or not at all', async () => {
  const sandbox = await newSandbox()
  const hands = await visit(sandbox, REGIONAL, '/user-management')
  await failFor(sandbox, 'acc-1001')
  await hands.press('Export', 'CSV file')
  await waitFor(() => expect(errorNotices()).toEqual([expect.stringContaining('Pensioenfonds Waterlinie')]))
  expect(await exportedRows(hands)).toContainEqual(
    expect.objectContaining({
      'E-mail address': CLIENT,
      'Portal accounts and roles': 'Pensioenfonds Waterlinie (General)',
    }),
  )
})

it("says what a new account lacks, and lists an account's requests and documents", async () => {
  const sandbox = await newSandbox()
  await sandbox.changeData([{ create: 'account', values: { id: 'acc-new', historyMonths: 0 } }])
  await visit(sandbox, ADMIN, '/portal-account/acc-new')
  await see(/Still to set up.*no users.*Nothing has been requested.*no documents/)
  const { user } = await visit(sandbox, ADMIN, '/portal-account/acc-1001?tab=requests')
  await see(/Authorised signatory list.*Requested\s*21 days/)
  await user.click(screen.getByText('Documents', { selector: '[role=tab]' }))
  await see(/1–25 of \d+/)
})
