import { describe, expect, it } from 'vitest'
import { personaId } from '~seeds/personas'
import { callsTo, front, see, visit } from '~portal/testing/hands'
import { newSandbox, screen, waitFor } from '~portal/testing/pages'
import { HELD_REPLY } from '~portal/testing/saving'
import { ADMIN, CAPTAIN, PENSION, publish, REGIONAL } from '~portal/testing/write-journeys'

describe('staff are told', () => {
  it("that a replacement bears one client's mandate code", async () => {
    const sandbox = await newSandbox()
    const { upload } = await visit(sandbox, ADMIN, `/edit-document/${await publish(sandbox)}`)
    expect(document.body).not.toHaveTextContent('meant for one client')
    await upload('NLWAT001 fee note.pdf')
    await see('Is this meant for one client?')
  })

  it("that a request's form bears another client's mandate code", async () => {
    const { upload } = await visit(await newSandbox(), ADMIN, `/add-request?clientId=${PENSION}`)
    await upload('ITVAL003 form.pdf')
    await see('Is this meant for one client?')
  })

  it('to wait for the account of a request, which decides who may send it and where it leads', async () => {
    const sandbox = await newSandbox()
    await sandbox.addFault({ match: { endpoint: 'getClientAccount' }, effect: HELD_REPLY, times: 1 })
    const { fill, next, press } = await visit(sandbox, CAPTAIN, `/add-request?clientId=${PENSION}`)
    const { id } = await sandbox.waitForHeld({ endpoint: 'getClientAccount' })
    await fill('Title', 'Signatories')
    await fill('What to send, and how', 'The new list.')
    expect(screen.getByText('Next').closest('button')).toHaveAttribute('aria-disabled', 'true')
    await sandbox.release(id)
    await next('Parameters')
    await press('Send request')
    await see(/Requested documents.*Signatories/)
  })

  it('which accounts count on a user, before disabling them', async () => {
    const sandbox = await newSandbox()
    const { press } = await visit(sandbox, ADMIN, `/user/${personaId(CAPTAIN)}`)
    await press('Enabled')
    await see(/These accounts count on them.*: deal captain/)
    expect(await callsTo(sandbox, 'setUserStatus')).toEqual([])
    await press('Disable')
    await see('has been disabled')
  })

  it('that they can change only the recipients of a document that other regions share', async () => {
    const sandbox = await newSandbox()
    const id = await publish(sandbox, { clientIds: [PENSION, 'acc-1003'] })
    const { press } = await visit(sandbox, REGIONAL, `/edit-document/${id}`)
    await see(/cannot be edited.*1 portal account outside your regions.*needs an admin of all those regions/)
    await press('Open the access list', 'Change recipients')
  })

  it('which accounts lose a user', async () => {
    const { press } = await visit(await newSandbox(), ADMIN, `/user/${personaId(CAPTAIN)}`)
    await press('Delete user')
    expect(front()).toHaveTextContent(/These accounts lose them.*: relationship manager/)
    expect(front()).toHaveTextContent(': deal captain')
  })

  it('that a template for all accounts is beyond their regions', async () => {
    await visit(await newSandbox(), REGIONAL, '/edit-document/kyc-1')
    await see('Only an admin of all regions can change')
  })

  it("that a client's draft is not theirs to see", async () => {
    await visit(await newSandbox(), CAPTAIN, `/document-store/req-104/${PENSION}`)
    await see('The client is working on an answer')
    expect(document.body).not.toHaveTextContent(/instructions\.pdf|Your upload/)
  })

  it('that the page which they go back to is of a document that they deleted', async () => {
    const sandbox = await newSandbox()
    const { press } = await visit(sandbox, ADMIN, `/document-access/${await publish(sandbox)}`)
    await press('Outlook', 'Delete', 'Delete')
    await waitFor(() => expect(location.pathname).toBe('/document-management'))
    history.back()
    await see('You have deleted this document')
    expect(document.body).not.toHaveTextContent('not authorized')
    expect(await callsTo(sandbox, 'deleteDocuments')).toHaveLength(1)
  })
})
