import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { hasPendingWrites } from '~portal/lib/unsaved'
import { callsTo, errorNotices, see, visit, withCallsHeld } from '~portal/testing/hands'
import { newSandbox, waitFor } from '~portal/testing/pages'
import {
  begin,
  expectNoFailure,
  expectSaved,
  expectScreenAgrees,
  LOST,
  NOT_KNOWN,
  nothingPending,
  statuses,
} from '~portal/testing/saving'
import { startTranslator } from '~portal/testing/translator'
import { CLIENT, JOURNEYS, LINK_JOURNEYS, MAIL_JOURNEYS, PENSION } from '~portal/testing/write-journeys'

/** From the moment that the write's reply is lost, so is every other. The spy only tells when that is. */
function goDarkAfterLoss(sandbox) {
  const realFetch = globalThis.fetch
  // eslint-disable-next-line no-restricted-syntax -- It changes no reply.
  const spy = vi.spyOn(globalThis, 'fetch').mockImplementation(async (...request) => {
    const response = await realFetch(...request)
    if (response.status !== 504) return response
    spy.mockRestore()
    await sandbox.addFault({ match: {}, effect: { kind: 'status', status: 503 } })
    return response
  })
  onTestFinished(() => spy.mockRestore())
}

/** Before any call of this press is answered, a reload or a sign-out must already know that a change is on its way. */
const pressOnSlowLine = (hands, name) =>
  withCallsHeld(async () => {
    await hands.press(name)
    await waitFor(() => expect(hasPendingWrites(), 'a change is on its way').toBe(true))
  })

describe('a write whose reply is lost', () => {
  it.each(Object.entries(JOURNEYS))(
    '%s is found saved, and the screen agrees, translated too',
    async (endpoint, journey) => {
      const translator = startTranslator()
      onTestFinished(translator.stop)
      const { sandbox, hands } = await begin(endpoint, journey)
      if (journey.last) await pressOnSlowLine(hands, journey.last)
      await waitFor(async () => expect(await statuses(sandbox, endpoint)).toEqual([504]))
      await expectSaved(journey)
      expect(translator.staleTexts()).toEqual([])
      await expectScreenAgrees(sandbox, journey.as)
      expect(await statuses(sandbox, endpoint)).toEqual([504])
    },
  )

  it.each(Object.entries(JOURNEYS))('%s is found later, if nothing can be read at first', async (endpoint, journey) => {
    const { sandbox, hands } = await begin(endpoint, { ...journey, fill: journey.last && journey.fill })
    goDarkAfterLoss(sandbox)
    await (journey.last ? hands.press(journey.last) : journey.fill(hands))
    await see(NOT_KNOWN)
    await nothingPending()
    expectNoFailure()

    await sandbox.clearFaults()
    await see('has arrived after all')
    await expectSaved(journey)
    expect(await statuses(sandbox, endpoint)).toEqual([504])
  })

  it.each(Object.entries(MAIL_JOURNEYS))(
    '%s cannot be known, and is repeated only on purpose',
    async (endpoint, journey) => {
      const { sandbox, hands } = await begin(endpoint, journey)
      await hands.press(journey.last)
      await see('It is not known whether this went through')
      await hands.press(journey.last, 'Do not send')
      expect(await statuses(sandbox, endpoint)).toEqual([504])
      expect(errorNotices()).toEqual([])
      await hands.press(journey.last, 'Send it again anyway')
      await see(journey.done)
    },
  )

  it.each(Object.entries(LINK_JOURNEYS))('%s fails, and can be asked for again', async (endpoint, journey) => {
    const { sandbox, hands } = await begin(endpoint, journey)
    if (journey.last) await hands.press(journey.last)
    await see(journey.failure)
    await hands.press(journey.again)
    await waitFor(async () => expect((await statuses(sandbox, endpoint)).sort()).toEqual([200, 504]))
  })
})

it("does not bring an answer's file twice when the user goes on from a draft whose reply was lost", async () => {
  const { sandbox, hands } = await begin('submitDocument', JOURNEYS.submitDocument)
  goDarkAfterLoss(sandbox)
  await hands.press('Save draft')
  await see(NOT_KNOWN)
  await hands.fill('Comment (optional)', 'Signed yesterday.')
  await sandbox.clearFaults()
  await hands.press('Submit')
  await see('Your document has been submitted')
  const sent = (await callsTo(sandbox, 'submitDocument')).map(({ request }) => request.body)
  expect(sent.filter((body) => body.includes('Signatories.pdf'))).toHaveLength(1)
  await see(/Submitted versions.*Signatories.pdf.*Signed yesterday/)
})

it('says that a password may have changed, also when the next try is refused', async () => {
  const { hands } = await begin('ChangePassword', { as: CLIENT, to: `/change-password/${PENSION}` })
  await hands.fill('Current password', 'Workbench-1!')
  await hands.fill('New password', 'Another-pass-2!')
  await hands.fill('Repeat new password', 'Another-pass-2!')
  await hands.user.keyboard('{Enter}')
  await see('It is not known whether your password was changed')
  await hands.user.keyboard('{Enter}')
  await see('Your current password is incorrect')
  await see('sign in with the new password')
})

it('finds that a second factor was turned on', async () => {
  const sandbox = await newSandbox()
  await sandbox.setPool({ mfa: 'optional' })
  const { press } = await visit(sandbox, CLIENT, `/settings/${PENSION}`)
  await sandbox.addFault({ match: { endpoint: 'SetUserMFAPreference' }, effect: LOST })
  await press(/user menu$/, 'Two-step verification', 'Turn on: E-mail')
  await see('E-mail is turned on.')
  expect(await statuses(sandbox, 'SetUserMFAPreference')).toEqual([504])
})
