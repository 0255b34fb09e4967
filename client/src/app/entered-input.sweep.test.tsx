import { fireEvent } from '@testing-library/dom'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { api } from '~contract'
import { callerAs, callsTo, control, field, front, see, visit, withCallsHeld } from '~portal/testing/hands'
import { newSandbox, waitFor } from '~portal/testing/pages'
import { ADMIN, chooseSalesforceAccount, CLIENT, PENSION, publish, REGIONAL } from '~portal/testing/write-journeys'

const REFUSED = 'Remove the refused file, or choose another.'
const NOT_ARRIVED = 'Retry or remove the file that did not arrive.'

describe('a file that did not go in holds the form', () => {
  it('when it is empty, or lacks the mandate code', async () => {
    const sandbox = await newSandbox()
    const file = await (await callerAs(sandbox, ADMIN)).upload('NLWAT001 fees.pdf')
    const id = await publish(sandbox, { clientIds: undefined, portalAccountId: PENSION, file })
    const { choose, press } = await visit(sandbox, ADMIN, `/edit-document/${id}`)
    for (const [name, contents, refusal] of [
      ['NLWAT001 fees.pdf', '', 'empty/corrupted'],
      ['Fees.pdf', 'Fees', 'does not match the mandate code'],
    ]) {
      await choose(name, contents)
      await see(refusal)
      await press('Save changes')
      await see(REFUSED)
      await press('Remove the refused file')
    }
    expect(await callsTo(sandbox, 'updateDocument')).toEqual([])
    await press('Save changes')
    await see('There was nothing to change')
  })

  it('in a wizard', async () => {
    const { choose, press, fill, next } = await visit(await newSandbox(), ADMIN, `/add-request?clientId=${PENSION}`)
    await fill('Title', 'Chart')
    await fill('What to send, and how', 'Signed.')
    await choose('Chart.exe')
    await press('Next')
    await see(REFUSED)
    await press('Remove the refused file')
    await next('Parameters')
  })

  it.each(['generateLinks', 'getFileStatus'])('beside one that did, when %s fails', async (endpoint) => {
    const sandbox = await newSandbox()
    const { upload, choose, press } = await visit(sandbox, CLIENT, `/document-store/req-101/${PENSION}`)
    await upload('First.pdf')
    await sandbox.addFault({ match: { endpoint }, effect: { kind: 'status', status: 500 }, times: 1 })
    await press('Add another file')
    await choose('Second.pdf')
    await see('Upload failed')
    await press('Submit', 'Save draft')
    await see(NOT_ARRIVED)
    await press('Retry')
    await see(/Second.pdf\s*Uploaded successfully/)
    expect(await callsTo(sandbox, 'submitDocument')).toEqual([])
    await press('Submit')
    await see(
      /Submitted versions.*by Sanne de Vries.*First.pdf.*Second.pdf|Submitted versions.*by Sanne de Vries.*Second.pdf.*First.pdf/,
    )
  })
})

describe('a change that is on its way', () => {
  it('is finished before signing out', async () => {
    const sandbox = await newSandbox()
    const { press } = await visit(sandbox, CLIENT, `/notifications/${PENSION}`)
    // The second flip of a switch has to wait for its first.
    await withCallsHeld(() =>
      press(/^Fact sheets/, /^Fact sheets/, /^Fact sheets/, /^Reports/, /user menu$/, 'Sign out'),
    )
    await waitFor(() => expect(location.pathname).toBe('/login'))
    expect((await callsTo(sandbox, 'setFundNotification')).map(({ status }) => status)).toEqual([200, 200, 200, 200])
  })

  it('keeps the user signed in if it fails', async () => {
    const sandbox = await newSandbox()
    const { press } = await visit(sandbox, CLIENT, `/notifications/${PENSION}`)
    await sandbox.addFault({ match: { endpoint: 'setFundNotification' }, effect: { kind: 'status', status: 500 } })
    await withCallsHeld(() => press(/^Reports/, /user menu$/, 'Sign out'))
    await see('You are still signed in')
    expect(location.pathname).toBe(`/notifications/${PENSION}`)
  })

  it('cannot be cancelled into thinking that it was not saved', async () => {
    const sandbox = await newSandbox()
    const { press, fill } = await visit(sandbox, ADMIN, '/edit-document/req-101')
    await fill('Title', 'Signatories')
    await withCallsHeld(async () => {
      await press('Save changes', 'Cancel')
      await see('Your changes are being saved')
    })
    await see('Request has been updated')
    await waitFor(() => expect(front()).toBe(document.body))
  })

  it('does not take a later tick with it', async () => {
    const sandbox = await newSandbox()
    const { press } = await visit(sandbox, CLIENT, `/preferences/${PENSION}`)
    const wasTicked = (await field('Europe')).checked
    await withCallsHeld(() => press('Biodiversity', 'Save preferences', 'Europe'))
    await see('Preferences are successfully updated')
    expect((await field('Europe')).checked).toBe(!wasTicked)
  })
})

it('asks before signing out discards a form', async () => {
  const { press, fill } = await visit(await newSandbox(), CLIENT, `/send-document/${PENSION}`)
  await fill('Title', 'Cash forecast')
  await press(/user menu$/, 'Sign out', 'Stay')
  expect(await field('Title')).toHaveValue('Cash forecast')
  await press(/user menu$/, 'Sign out')
  await see('What you entered has not been saved')
  await press('Sign out')
  await waitFor(() => expect(location.pathname).toBe('/login'))
})

it("asks before Cancel drops the tick that removes a request's form", async () => {
  const sandbox = await newSandbox()
  const staff = await callerAs(sandbox, ADMIN)
  await staff(api.updateRequest, { params: { id: 'req-101' }, body: { files: [await staff.upload('Form.pdf')] } })
  const { press } = await visit(sandbox, ADMIN, '/edit-document/req-101')
  await press('Remove the form', 'Cancel', 'Stay')
  expect(await field('Remove the form')).toBeChecked()
})

it('holds a form for a name that was typed, but not chosen from its list', async () => {
  const sandbox = await newSandbox()
  const { press, fill, user } = await visit(sandbox, ADMIN, `/ongoing-process/${PENSION}`)
  await press('Edit process')
  await fill('Add a deal captain', 'Mar')
  await user.tab()
  await press('Save')
  await see("You typed 'Mar', but chose nothing")
  expect(await callsTo(sandbox, 'putOnboardingTransition')).toEqual([])
  await press('Leave it empty', 'Save')
  await see('There was nothing to change')
})

it('asks before Escape discards the changes to My funds', async () => {
  const { press, user } = await visit(await newSandbox(), CLIENT, `/funds-overview/${PENSION}`)
  await press('Edit My Funds', 'Remove Global High Yield Fund I')
  await user.keyboard('{Escape}')
  await press('Keep editing')
  await see('1 to remove')
  await press('Close', 'Discard')
  await waitFor(() => expect(front()).toBe(document.body))
})

it('lets a KYC template fill in only what was not typed', async () => {
  const sandbox = await newSandbox()
  const template = await (await callerAs(sandbox, ADMIN))(api.getDocumentDetails, { body: { documentId: 'kyc-1' } })
  const { press, fill } = await visit(sandbox, ADMIN, `/add-request?clientId=${PENSION}`)
  await fill('Title', 'Review of 2031')
  await press('No template', template.title)
  await waitFor(async () => expect(await field('What to send, and how')).toHaveValue(template.descriptionWhatAndHow))
  expect(await field('Title')).toHaveValue('Review of 2031')
})

it("does not give one Salesforce account another's mandate code", async () => {
  const hands = await visit(await newSandbox(), REGIONAL, '/add-portal-account')
  await chooseSalesforceAccount(hands)
  await hands.press('Back')
  await hands.user.click(await control(/Not in the portal yet/, 'label:not([data-selected])'))
  await hands.next('Details')
  expect(await field('Mandate code')).toHaveValue('')
  expect((await field('Name')).value).not.toMatch(/^$|Duinrand/)
})

it("asks before the idle warning's Sign out discards a form", async () => {
  const sandbox = await newSandbox()
  await sandbox.overrideConfig({ idleLimitMinutes: 30 })
  const { press, fill } = await visit(sandbox, CLIENT, `/send-document/${PENSION}`)
  await fill('Title', 'Cash forecast')
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 29.5 * 60_000 })
  onTestFinished(() => void vi.useRealTimers())
  await see('Are you still there?')
  await press('Sign out')
  await see('What you entered has not been saved')
})

it('asks for a file to be chosen again if it was saved again before Retry', async () => {
  const sandbox = await newSandbox()
  const { press, choose } = await visit(sandbox, CLIENT, `/document-store/req-101/${PENSION}`)
  await sandbox.addFault({ match: { endpoint: 'generateLinks' }, effect: { kind: 'status', status: 500 }, times: 1 })
  await choose('List.pdf')
  await see('Upload request failed')
  // What a browser does with a file that has changed on disk.
  vi.spyOn(File.prototype, 'slice').mockReturnValueOnce({ arrayBuffer: () => Promise.reject(new Error('NotReadable')) })
  onTestFinished(() => void vi.restoreAllMocks())
  await press('Retry')
  await see('Please choose it again')
  expect(document.body).not.toHaveTextContent(/corrupted|Retry/)
})

it('leaves the search as it is when Escape cancels a word of an input method', async () => {
  const { fill, user } = await visit(await newSandbox(), ADMIN, '/portal-accounts')
  await fill(/^Search/, 'Water')
  fireEvent.keyDown(await field(/^Search/), { key: 'Escape', isComposing: true })
  await user.keyboard('l')
  expect(await field(/^Search/)).toHaveValue('Waterl')
  await user.keyboard('{Escape}')
  expect(await field(/^Search/)).toHaveValue('')
})
