// What the portal offers and sends when the hosts are not known to have an extension or a guessed call.
import { expect, it } from 'vitest'
import { api, EXTENSIONS } from '~contract'
import { EXTENSION } from '~contract/endpoint'
import { call } from '~portal/api/call'
import { offered } from '~portal/api/offered'
import { NotConnectedError } from '~portal/lib/errors'
import { callsTo, control, visit } from '~portal/testing/hands'
import { newSandbox, notice, screen } from '~portal/testing/pages'

const CLIENT = 'client@pension.example'
const answer = { params: { id: 'req-101' }, body: { clientId: 'acc-1001' } }

it('answers a request without drafts, and sends no call that the configuration does not list', async () => {
  const sandbox = await newSandbox()
  expect(sandbox.config.extensions).toEqual(EXTENSIONS)
  await sandbox.overrideConfig({ extensions: null })
  const hands = await visit(sandbox, CLIENT, '/document-store/req-101/acc-1001')
  await hands.upload('Signatories.pdf')
  expect(screen.queryByText('Save draft')).toBeNull()

  const added = { ...api.sendSummary, name: 'sendPostcard', provenance: EXTENSION }
  for (const [endpoint, request] of [
    [api.submitDocument, { ...answer, query: { type: 'draft' } }],
    [api.createSubmission, { ...answer, query: { type: 'draft' } }],
    [api.removeSavedFiles, answer],
    [api.resendInvitation, { body: { userId: 'usr-1' } }],
    [added, answer],
  ]) {
    expect(offered(endpoint), endpoint.name).toBeUndefined()
    await expect(call(endpoint, request), endpoint.name).rejects.toThrow(NotConnectedError)
  }

  await hands.press('Submit')
  await notice('Your document has been submitted')
  expect(await callsTo(sandbox, 'submitDocument')).toHaveLength(1)
})

it('saves a draft where the hosts have drafts, but offers to remove its files only where they have that too', async () => {
  const sandbox = await newSandbox()
  await sandbox.overrideConfig({ extensions: ['drafts', 'ofALaterRelease'] })
  const hands = await visit(sandbox, CLIENT, '/document-store/req-101/acc-1001')
  await hands.upload('Signatories.pdf')
  await hands.press('Save draft')
  await notice('Your draft has been saved')
  await control('Download Signatories.pdf')
  expect(screen.queryByLabelText('Remove Signatories.pdf')).toBeNull()
})
