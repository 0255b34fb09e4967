import { expect, it } from 'vitest'
import { api } from '~contract'
import { exportedRows } from '~portal/testing/exports'
import { callerAs, callsTo, see, visit } from '~portal/testing/hands'
import { newSandbox, screen, waitFor } from '~portal/testing/pages'
import { LOST } from '~portal/testing/saving'
import { ADMIN, CLIENT, PENSION, REGIONAL } from '~portal/testing/write-journeys'

it('tells of each reminder whether it went, and repeats an unconfirmed one only on purpose', async () => {
  const sandbox = await newSandbox()
  await sandbox.changeData(['acc-1003', 'acc-1004'].map((accountId) => ({ create: 'request', values: { accountId } })))
  const fault = (clientId, effect) =>
    sandbox.addFault({ match: { endpoint: 'sendReminder', body: { clientId } }, effect, times: 1 })
  await fault(PENSION, LOST)
  await fault('acc-1002', { kind: 'status', status: 429, message: 'Too many requests' })
  const { press, user } = await visit(sandbox, 'contributor@assetmanager.example', '/request-tracker')
  await user.click(screen.getByLabelText('Select all on this page'))
  await user.click(screen.getByLabelText('Select Banque Privée Mirabeaumont'))
  await press('Remind 3 accounts', 'Send 3 reminders')
  await see('1 sent, 1 not known, 1 failed')
  await see(/Verzekeringen Scheldemond\s*Failed Too many requests/)
  await press('Retry Verzekeringen Scheldemond', 'Retry Pensioenfonds Waterlinie', 'Do not send')
  await see('2 sent, 1 not known')
  const called = (await callsTo(sandbox, 'sendReminder')).map(({ request }) => JSON.parse(request.body).clientId)
  expect(called.sort()).toEqual([PENSION, 'acc-1002', 'acc-1002', 'acc-1003'])
})

it("exports the requests of the caller's regions, with the days since they were asked for or sent back", async () => {
  const rows = await exportedRows(await visit(await newSandbox(), REGIONAL, '/request-tracker?state=open'))
  expect(new Set(rows.map((row) => row['Mandate code']))).toEqual(new Set(['NLWAT001']))
  expect(rows.map((row) => `${row.Status} ${row['Days waiting']}`).sort()).toEqual([
    'Not submitted 21',
    'Requested 21',
    'Requested 21',
    expect.stringMatching(/^Revision needed \d$/),
  ])
})

it('finds what was submitted today, and Next goes on after a revision request', async () => {
  const sandbox = await newSandbox()
  const client = await callerAs(sandbox, CLIENT)
  for (const id of ['req-101', 'req-102']) {
    const files = [await client.upload(`${id}.pdf`)]
    await client(api.submitDocument, { params: { id }, body: { clientId: PENSION, files } })
  }
  const { press, fill } = await visit(sandbox, ADMIN, '/admin')
  await press(/^2 Submitted today/)
  await see('2 requests to 1 account')
  await press(/: Submitted$/)
  await see(/Submission [12] of 2/)
  if (screen.queryByText('Previous')) await press('Previous')
  await see('Submission 1 of 2')
  const first = document.querySelector('h1').textContent
  await press('Request a revision')
  await fill(/What needs to change/, 'Sign it.')
  await press('Request revision')
  await waitFor(() => expect(document.querySelector('[role=dialog]')).toBeNull())
  await press('Next')
  await see('Submission 2 of 2')
  expect(document.querySelector('h1')).not.toHaveTextContent(first)
  await waitFor(async () => expect(await callsTo(sandbox, 'downloadFile')).not.toHaveLength(0))
})

it("counts a search's matches under the other tabs", async () => {
  await visit(await newSandbox(), ADMIN, '/document-management?search=articles+of+association')
  await see(/Client-specific \(0\)\s*Requests \(2\)/)
})
