// Saving with a colleague in between, or with fields left out. The sweeps try every write in such orders of events.
import { describe, expect, it } from 'vitest'
import { personaId } from '~seeds/personas'
import { api } from '~contract'
import { syncSession } from '~portal/api/session'
import { callerAs, callsTo, control, errorNotices, field, see, visit } from '~portal/testing/hands'
import { newSandbox, waitFor } from '~portal/testing/pages'
import { begin, HELD_REPLY, statuses } from '~portal/testing/saving'
import { COLLEAGUE } from '~portal/testing/write-colleagues'
import { ADMIN, CLIENT, JOURNEYS, PENSION, publish } from '~portal/testing/write-journeys'

it('does not doubt a write that never left, and takes its failure back after a good try', async () => {
  const sandbox = await newSandbox()
  const { press } = await visit(sandbox, ADMIN, `/ongoing-process/${PENSION}`)
  await sandbox.addFault({ match: {}, effect: { kind: 'status', status: 504 } })
  // By this clock the token has expired.
  const stored = Object.keys(localStorage).find((key) => key.startsWith('client-portal.session.'))
  localStorage.setItem(stored, JSON.stringify({ ...JSON.parse(localStorage[stored]), clockDriftSeconds: -86_400 }))
  syncSession()
  await press('Send summary by e-mail')
  await waitFor(() => expect(errorNotices()).toEqual(["Your summary email couldn't be sent. Try sending again"]))
  await sandbox.clearFaults()
  await press('Send summary by e-mail')
  await see('Summary has been emailed')
  expect(errorNotices()).toEqual([])
  expect(await statuses(sandbox, 'sendSummary')).toEqual([200])
})

describe('a colleague in between', () => {
  it('who replaced the file with one of the same name and size is seen', async () => {
    const sandbox = await newSandbox()
    const [id, other] = [await publish(sandbox), await callerAs(sandbox, ADMIN)]
    const { press, upload } = await visit(sandbox, ADMIN, `/edit-document/${id}`)
    await upload('Outlook.pdf')
    await other(api.updateDocument, { params: { id }, body: { file: await other.upload('Outlook.pdf') } })
    await press('Save changes')
    await see(/Someone else has changed this meanwhile.*Is now Outlook.pdf.*another one/)
  })

  it('who submitted, and was asked for a new version, does not have that closed unseen', async () => {
    const { sandbox, hands } = await begin('sendSummary', JOURNEYS.submitDocument)
    const [client, staff, params] = [
      await callerAs(sandbox, COLLEAGUE),
      await callerAs(sandbox, ADMIN),
      { id: 'req-101' },
    ]
    await client(api.submitDocument, { params, body: { clientId: PENSION, files: [await client.upload('A.pdf')] } })
    await staff(api.requestRevision, { params, body: { revisionDescription: 'Sign it.' } })
    await hands.press('Submit')
    await see(/A new version has been asked for meanwhile.*Sign it/)
    await hands.press('Do not send')
    await see(/Please send a new version.*Signatories.pdf/)
    expect(await callsTo(sandbox, 'submitDocument')).toHaveLength(1)
  })

  it("who submitted a file of the same name is not taken for the user's own refused attempt", async () => {
    const { sandbox, hands } = await begin('submitDocument', JOURNEYS.submitDocument, { kind: 'status', status: 400 })
    await hands.press('Submit')
    await see('Your document could not be submitted')
    const other = await callerAs(sandbox, COLLEAGUE)
    const files = [await other.upload('Signatories.pdf')]
    await other(api.submitDocument, { params: { id: 'req-101' }, body: { clientId: PENSION, files } })
    await hands.press('Submit')
    await see(/did so while you had it open. What you entered here has not been sent/)
  })

  it('shows on the page behind a dialog that is cancelled', async () => {
    const { sandbox, hands } = await begin('sendSummary', JOURNEYS.updateAccount)
    await (
      await callerAs(sandbox, ADMIN)
    )(api.updateAccount, { body: { clientAccountId: PENSION, portfolioId: 'P-THEIRS' } })
    await hands.press('Cancel')
    await see('P-THEIRS')
  })

  it('who made the same change leaves nothing to send, and no success to claim', async () => {
    const { sandbox, hands } = await begin('sendSummary', JOURNEYS.updateAccount)
    const other = await callerAs(sandbox, ADMIN)
    await other(api.updateAccount, { body: { clientAccountId: PENSION, name: 'Waterlinie', service: 'Advice' } })
    await hands.press('Save changes')
    await see('There was nothing to change')
    expect(await callsTo(sandbox, 'updateAccount')).toHaveLength(1)
  })

  it('who deleted the record is named as the cause, without the advice to try again', async () => {
    const { sandbox, hands } = await begin('sendSummary', JOURNEYS.updateDocumentCategories)
    const documentIds = [location.pathname.split('/').at(-1)]
    await (
      await callerAs(sandbox, ADMIN)
    )(api.deleteDocuments, { body: { documentIds } })
    await hands.press('Save changes')
    await see(/This document is no longer available.*It has been deleted meanwhile/)
    expect(errorNotices()).toEqual(['Your changes could not be saved.'])
  })

  it('who deleted a listed document does not make opening it unauthorised', async () => {
    const sandbox = await newSandbox()
    const id = await publish(sandbox, { title: 'Zebra' })
    const { press } = await visit(sandbox, CLIENT, `/document-store/${PENSION}?search=Zebra`)
    await (
      await callerAs(sandbox, ADMIN)
    )(api.deleteDocuments, { body: { documentIds: [id] } })
    await press('Zebra')
    await see('This document is no longer available')
    expect(errorNotices()).toEqual([])
  })

  it('who replaced a file has the open page show the new one', async () => {
    const sandbox = await newSandbox()
    const [id, other] = [await publish(sandbox), await callerAs(sandbox, ADMIN)]
    const { press } = await visit(sandbox, ADMIN, `/document-management/${id}`)
    await other(api.updateDocument, { params: { id }, body: { file: await other.upload('Newer.pdf') } })
    await press('Download Outlook.pdf')
    await see(/Newer.pdf.*This file has been replaced or removed meanwhile/)
  })
})

describe('a field that the host does not send', () => {
  const sparse = (journey) => begin('sendSummary', journey, HELD_REPLY, 'sparse')

  it("keeps a draft's comment from being replaced or submitted unseen", async () => {
    const { sandbox, hands } = await sparse({ as: CLIENT, to: `/document-store/req-104/${PENSION}` })
    const other = await callerAs(sandbox, COLLEAGUE)
    const theirs = { clientId: PENSION, clientComment: 'Theirs' }
    await other(api.submitDocument, { params: { id: 'req-104' }, query: { type: 'draft' }, body: theirs })
    await hands.press('Submit')
    await control('Submit with it')
    await hands.press('Cancel')
    // Fields take no input until the form has stopped submitting.
    await waitFor(async () => {
      await hands.fill('Comment (optional)', 'Mine')
      expect(await field('Comment (optional)')).toHaveValue('Mine')
    })
    await hands.press('Save draft')
    await see('The draft may have a comment that cannot be shown')
    await hands.press('Cancel')
    await sandbox.setDialect('exact')
    const { revisions } = await other(api.getDocumentDetails, { body: { documentId: 'req-104', clientId: PENSION } })
    expect(revisions[0].clientComment).toBe('Theirs')
  })

  it("does not switch a scheduled document's mail back on", async () => {
    const to = async (sandbox) => `/edit-document/${await publish(sandbox, { publicationDate: '2099-01-01' })}`
    const { sandbox, hands } = await sparse({ as: ADMIN, to })
    await see(/The server did not send.*'Send notifications by e-mail'/)
    await hands.press(/ITVAL003/, 'Save changes')
    await see('Document has been updated')
    const [{ request }] = await callsTo(sandbox, 'updateDocument')
    expect(Object.keys(JSON.parse(request.body))).toEqual(['clientIds'])
  })

  it("gives staff no upload form over a client's draft", async () => {
    await sparse({ as: ADMIN, to: `/document-store/req-104/${PENSION}` })
    await see('An answer has been started')
    expect(document.body).not.toHaveTextContent('Your upload')
  })

  it("claims nothing of a user's password, and warns before a relationship manager is disabled", async () => {
    const { hands } = await sparse({ as: ADMIN, to: `/user/${personaId('manager@assetmanager.example')}` })
    expect(document.body).not.toHaveTextContent('has not chosen a password')
    await hands.press('Enabled')
    await see('If they are a relationship manager or a deal captain')
  })

  it("names an account's manager, and does not call an unchanged account updated", async () => {
    const { sandbox, hands } = await sparse({ as: ADMIN, to: `/portal-account/${PENSION}` })
    const { users } = await (await callerAs(sandbox, ADMIN))(api.listUsers, { query: { filterBy: 'INTERNAL' } })
    const { contactName } = users.find(({ userId }) => userId === personaId('manager@assetmanager.example'))
    await see(new RegExp(`Relationship manager\\s*${contactName}`))
    await hands.press('Refresh from Salesforce')
    await see('Account information has been refreshed from Salesforce.')
  })

  it("leaves a dividend without a date, and a fund's documents to download", async () => {
    const operations = [{ op: 'add', path: '/lastDividend', value: { amount: 291 } }]
    const to = async (sandbox) => {
      await sandbox.addFault({ match: { endpoint: 'getFundDetails' }, effect: { kind: 'patch', operations } })
      return `/funds-overview/${PENSION}/LU9116756644/all-funds`
    }
    await sparse({ as: CLIENT, to })
    await see(/Last dividend\s*€2.91\s*Benchmark/)
    await control(/^Download Fact sheet/)
  })
})

it('does not say that there are no documents once their widget has been turned off', async () => {
  const sandbox = await newSandbox()
  const { fill } = await visit(sandbox, CLIENT, `/document-store/${PENSION}`)
  const body = { clientAccountId: PENSION, widgetCode: 'DOCUMENT_STORE', enabled: false }
  await (
    await callerAs(sandbox, ADMIN)
  )(api.updateWidget, { body })
  await fill(/^Search/, 'quarterly')
  await see('not authorized to view that page')
  expect(document.body).not.toHaveTextContent('no documents to show')
})
