import { expect, it } from 'vitest'
import { callsTo, control, front, see, visit } from '~portal/testing/hands'
import { newSandbox, screen, waitFor } from '~portal/testing/pages'

const CLIENT = 'client@pension.example'
const STORE = '/document-store/acc-1001'
const titles = () => [...document.querySelectorAll('tbody th a')].map(({ textContent }) => textContent).sort()

it('tells apart what was shared, what is to do and what was sent', async () => {
  const sandbox = await newSandbox()
  await sandbox.setDialect('sparse')
  await sandbox.create.document({ title: 'Zebra report' })
  await sandbox.create.request({ title: 'Zebra form' })
  await sandbox.create.request({ title: 'Zebra extract', state: 'CLIENT_SUBMITTED' })
  const { user } = await visit(sandbox, CLIENT, `${STORE}?search=zebra`)
  await see(/Zebra form.*To do/)
  for (const [tab, title] of [
    ['Shared with you', 'Zebra report'],
    ['To do (5)', 'Zebra form'],
    ['Sent by you', 'Zebra extract'],
  ]) {
    await user.click(await control(tab, '[role=tab]'))
    await waitFor(() => expect(titles()).toEqual([title]))
  }
})

it('downloads all in parts of 100, names what is left out, and retries a part alone', async () => {
  const sandbox = await newSandbox()
  await sandbox.changeData([{ create: 'document', count: 102, values: { title: 'Zebra report' } }])
  await sandbox.create.request({ title: 'Zebra form' })
  // Any file will do for a ZIP, whose hundred PDFs would take seconds to draw.
  const link = await sandbox
    .as(CLIENT)
    .call('downloadDocuments', { body: { clientId: 'acc-1001', documentIds: ['doc-901'] } })
  await sandbox.clearJournal()
  const effect = { kind: 'status', status: 500, message: 'The ZIP broke' }
  await sandbox.addFault({ match: { endpoint: 'downloadDocuments' }, effect, times: 1 })
  await sandbox.addFault({ match: { endpoint: 'downloadDocuments' }, effect: { kind: 'reply', body: link } })
  const { press } = await visit(sandbox, CLIENT, `${STORE}?search=zebra`)
  await press('Download all 103')
  await see('The download of 2 documents has started, in 1 file.')
  expect(front()).toHaveTextContent('Part 1: 100 documents Not downloaded. The ZIP broke')
  expect(screen.getByLabelText('Left out')).toHaveTextContent('Zebra form Only submitted documents can be downloaded.')

  await press('Try again: Part 1')
  await see('The download of 102 documents has started, in 2 files.')
  const sent = (await callsTo(sandbox, 'downloadDocuments')).map(({ request }) => JSON.parse(request.body).documentIds)
  expect(sent.map(({ length }) => length)).toEqual([100, 2, 100])
  expect(new Set(sent.flat()).size).toBe(102)
})
