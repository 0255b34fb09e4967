import { expect, it } from 'vitest'
import { callsTo, see, visit } from '~portal/testing/hands'
import { newSandbox, screen, waitFor, within } from '~portal/testing/pages'

const CLIENT = 'client@pension.example'
const rowOf = (title) => screen.getByText(title).closest('section')
const [SIGNATORIES, OWNERS, TAX] = [/^Authorised signatory/, /^Ultimate beneficial/, /^Tax residency/]

async function openWithFiles(sandbox, titles) {
  const hands = await visit(sandbox, CLIENT, '/requests/acc-1001')
  for (const [index, title] of titles.entries())
    await hands.user.upload(rowOf(title).querySelector('input[type=file]'), new File(['signed'], `answer ${index}.pdf`))
  for (const title of titles) await waitFor(() => expect(rowOf(title)).toHaveTextContent('Uploaded successfully'))
  return hands
}

async function answerTo(sandbox, documentId) {
  const { state, revisions } = await sandbox
    .as(CLIENT)
    .call('getDocumentDetails', { body: { documentId, clientId: 'acc-1001' } })
  return [state, ...revisions.at(-1).files.map(({ name }) => name)]
}

it('submits each request with its own file, and a failed one fails and is retried alone', async () => {
  const sandbox = await newSandbox()
  await sandbox.addFault({ match: { path: '/documents/req-102' }, effect: { kind: 'status', status: 400 }, times: 1 })
  const { user } = await openWithFiles(sandbox, [SIGNATORIES, OWNERS, TAX])
  expect(rowOf(TAX)).toHaveTextContent('The second page is not signed')
  await user.dblClick(screen.getByText('Submit all'))
  await see('2 of 4 requests submitted')
  await waitFor(() => expect(rowOf(OWNERS)).toHaveTextContent(/answer 1\.pdf.*could not be submitted/))
  await waitFor(() => expect(rowOf(TAX)).toHaveTextContent('Received'))

  await user.click(within(rowOf(OWNERS)).getByText('Submit'))
  await see('3 of 4 requests submitted')
  expect(await callsTo(sandbox, 'submitDocument')).toHaveLength(4)
  expect(await answerTo(sandbox, 'req-101')).toEqual(['CLIENT_SUBMITTED', 'answer 0.pdf'])
  expect(await answerTo(sandbox, 'req-102')).toEqual(['CLIENT_SUBMITTED', 'answer 1.pdf'])
  expect(await answerTo(sandbox, 'req-103')).toEqual(['CLIENT_SUBMITTED', 'answer 2.pdf'])
  // Nothing was added to the draft, which may be a colleague's.
  expect((await answerTo(sandbox, 'req-104'))[0]).toBe('CLIENT_SUBMISSION_IN_PROGRESS')
})

it('is held up by no row, and finds a lost reply, in sparse', async () => {
  const sandbox = await newSandbox()
  await sandbox.setDialect('sparse')
  await sandbox.addFault({ match: { path: '/documents/req-101' }, effect: { kind: 'hold' }, times: 1 })
  const { press } = await openWithFiles(sandbox, [SIGNATORIES, TAX])
  await press('Submit all')
  await waitFor(() => expect(rowOf(TAX)).toHaveTextContent('Received'))
  expect(rowOf(SIGNATORIES)).not.toHaveTextContent('Received')
  await sandbox.release((await sandbox.waitForHeld({ endpoint: 'submitDocument' })).id, { drop: true })
  await waitFor(() => expect(rowOf(SIGNATORIES)).toHaveTextContent('Received'))
  expect(await answerTo(sandbox, 'req-101')).toEqual(['CLIENT_SUBMITTED', 'answer 0.pdf'])
})
