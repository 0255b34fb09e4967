// What follows a timeout. These wait for the portal's own looks.
import { describe, expect, it } from 'vitest'
import { api } from '~contract'
import { endSession, startSession } from '~portal/api/session'
import { callerAs, callsTo, field, front, see } from '~portal/testing/hands'
import { waitFor } from '~portal/testing/pages'
import { POOL_JOURNEYS } from '~portal/testing/pool-journeys'
import { begin, expectNoFailure, HELD_REQUEST, NOT_KNOWN, nothingPending, timeLimits } from '~portal/testing/saving'
import { COLLEAGUE } from '~portal/testing/write-colleagues'
import { ADMIN, JOURNEYS, PENSION } from '~portal/testing/write-journeys'

/** The write has left, its time has run out, and the server still holds it. */
async function timedOut(endpoint, dialect = 'exact') {
  const { sandbox, hands } = await begin(endpoint, JOURNEYS[endpoint], HELD_REQUEST, dialect)
  const timeOut = timeLimits()
  await hands.press(JOURNEYS[endpoint].last)
  const { id } = await sandbox.waitForHeld({ endpoint })
  timeOut()
  await see(NOT_KNOWN)
  await nothingPending()
  return { sandbox, ...hands, release: () => sandbox.release(id) }
}

/** Looks take turns, so once a second one has begun, the first has been judged. */
async function afterAnotherLook(sandbox, read = 'listDocuments') {
  const looks = async () => (await callsTo(sandbox, read)).length
  const before = await looks()
  await waitFor(async () => expect(await looks()).toBeGreaterThan(before + 1))
}

describe('a record that is not there yet', () => {
  it('is sent again only after a warning, and its twin is pointed out', async () => {
    const { press, release } = await timedOut('createRequest')
    await see('We keep looking for 5 minutes')
    expectNoFailure()
    await press('Send request', 'Send it again anyway')
    await see('Request has been sent')
    await release()
    await see('Both of your attempts went through')
  })

  it('leaves a form open that has been changed since, and is not made twice unasked', async () => {
    const { sandbox, press, release } = await timedOut('createRequest')
    await press(/^Urgent/)
    await release()
    await see('has arrived after all')
    await press('Send request')
    await see('Your earlier attempt did go through')
    await press('Do not send')
    expect(await field(/^Urgent/)).toBeChecked()
    expect(await callsTo(sandbox, 'createRequest')).toHaveLength(1)
  })

  it("is not taken for a colleague's change once it has landed", async () => {
    const { sandbox, press, fill, release } = await timedOut('updateAccount')
    await sandbox.addFault({ match: { endpoint: 'listManagedAccounts' }, effect: { kind: 'status', status: 503 } })
    await press('Save changes')
    await nothingPending()
    await press('Close')
    await see('It is not known whether they were saved')
    expectNoFailure()
    await press('Keep editing')
    await sandbox.clearFaults()
    await fill('Service', 'Fiduciary management')
    await release()
    await see('has arrived after all')
    await press('Save changes')
    await waitFor(() => expect(front()).toBe(document.body))
    const [{ request }] = await callsTo(sandbox, 'updateAccount')
    expect(JSON.parse(request.body)).toEqual({ service: 'Fiduciary management', clientAccountId: PENSION })
  })

  it('is confirmed when it has landed and is all that is left to save', async () => {
    const { sandbox, press, fill, release } = await timedOut('updateAccount')
    await fill('Service', 'Fiduciary management')
    await release()
    await see('has arrived after all')
    await fill('Service', 'Advice')
    await press('Save changes')
    await waitFor(() => expect(front()).toBe(document.body))
    expect(document.body).not.toHaveTextContent('nothing to change')
    expect(await callsTo(sandbox, 'updateAccount')).toHaveLength(1)
  })
})

it('warns before input that came back after a new sign-in is sent again', async () => {
  const { sandbox, press } = await timedOut('createRequest')
  endSession('expired')
  await see('Your session has ended')
  startSession({ ...(await sandbox.tokens(JOURNEYS.createRequest.as)), method: 'password' })
  await see('What you had entered is back')
  await press('Send request')
  await see('The page or your sign-in ended before the server confirmed it')
  await press('Send it again anyway')
  await see('Request has been sent')
  expect(Object.keys(sessionStorage).filter((key) => key.includes('unconfirmed'))).toEqual([])
})

it('keeps a document of the same title for other accounts apart from one that is in doubt', async () => {
  const { sandbox, release, ...hands } = await timedOut('createDocument')
  await hands.press('Cancel', 'Leave', 'Add document')
  await JOURNEYS.createDocument.fill({
    ...hands,
    press: (name) => hands.press(name.test('NLWAT001') ? /ITVAL003/ : name),
  })
  await hands.press('Add document')
  await see('Document has been added')
  await afterAnotherLook(sandbox)
  expect(document.body).not.toHaveTextContent('after all')
  await release()
  await see('has arrived after all')
  expect(document.body).not.toHaveTextContent('exists twice')
})

describe("a colleague's new record of the same title does not pass for the user's own", () => {
  const document = async (call, name, fields) => [
    api.createDocument,
    { body: { title: 'Fee note', categoryIds: ['cat-legal'], file: await call.upload(name), ...fields } },
  ]
  const request = (title, descriptionWhatAndHow) => [
    api.createRequest,
    { body: { clientId: PENSION, title, descriptionWhatAndHow } },
  ]
  const submission = async (call, name) => [
    api.createSubmission,
    { body: { clientId: PENSION, title: 'Cash forecast', categoryId: 'cat-legal', files: [await call.upload(name)] } },
  ]

  // prettier-ignore
  it.each([
    ['another file', 'createDocument', 'sparse', ADMIN, (call) => document(call, 'Fees.pdf', { clientIds: [PENSION] })],
    ['other recipients', 'createDocument', 'sparse', ADMIN, (call) => document(call, 'Fee note.pdf', { clientIds: ['acc-1003'] })],
    ['other instructions', 'createRequest', 'exact', ADMIN, () => request('Authorised signatory list', 'The old one.')],
    ['a request for what the client sends', 'createSubmission', 'sparse', ADMIN, () => request('Cash forecast', 'Any.')],
    ['another upload', 'createSubmission', 'sparse', COLLEAGUE, (call) => submission(call, 'Theirs.pdf')],
    ['another author', 'createSubmission', 'exact', COLLEAGUE, (call) => submission(call, 'Forecast.pdf')],
  ])('%s', async (_difference, endpoint, dialect, colleague, theirs) => {
    const { sandbox, release } = await timedOut(endpoint, dialect)
    const call = await callerAs(sandbox, colleague)
    await call(...(await theirs(call)))
    await afterAnotherLook(sandbox)
    await see(NOT_KNOWN)
    await release()
    await see('has arrived after all')
  })
})

it("does not take a colleague's new account of the same mandate code for the user's own", async () => {
  const { sandbox } = await timedOut('createAccount')
  const values = { name: 'Theirs', mandateCode: 'NLDUI900', region: 'NL', historyMonths: 0 }
  await sandbox.changeData([{ create: 'account', values }])
  await afterAnotherLook(sandbox, 'listManagedAccounts')
  await see(NOT_KNOWN)
})

it('goes on looking for a forgotten device when another of the same name is forgotten', async () => {
  const { sandbox, hands } = await begin('ForgetDevice', POOL_JOURNEYS['forgetting another device'], HELD_REQUEST)
  const timeOut = timeLimits()
  await hands.press('Forget')
  const { id } = await sandbox.waitForHeld({ endpoint: 'ForgetDevice' })
  timeOut()
  await see(NOT_KNOWN)
  await nothingPending()
  await hands.press('Cancel')
  await hands.user.click(document.querySelectorAll('[aria-label="Forget Edge on Windows"]')[1])
  await hands.press('Forget')
  await see('Edge on Windows is forgotten.')
  await sandbox.release(id)
  await see('has arrived after all')
})
