import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { api } from '~contract'
import { hasPendingWrites } from '~portal/lib/unsaved'
import { callerAs, callsTo, errorNotices, front, see, visit, withCallsHeld } from '~portal/testing/hands'
import { newSandbox, settled, waitFor } from '~portal/testing/pages'
import { startTranslator } from '~portal/testing/translator'
import { ADMIN, CLIENT, JOURNEYS, LINK_JOURNEYS, MAIL_JOURNEYS, PENSION } from '~portal/testing/write-journeys'

const LOST = { kind: 'fail-after-commit', status: 504, message: 'Endpoint request timed out' }

async function begin(endpoint, { as, to, fill = undefined }, effect = LOST) {
  const sandbox = await newSandbox()
  const hands = await visit(sandbox, as, typeof to === 'string' ? to : await to(sandbox))
  await sandbox.clearJournal()
  await sandbox.addFault({ match: { endpoint }, effect, times: 1 })
  await fill?.(hands)
  return { sandbox, hands }
}

const statuses = async (sandbox, endpoint) => (await callsTo(sandbox, endpoint)).map(({ status }) => status)

/** From the moment that the write's reply is lost, so is every other. The spy only tells when that is. */
function goDarkAfterLoss(sandbox) {
  const realFetch = globalThis.fetch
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

function onScreen() {
  const main = document.querySelector('main').cloneNode(true)
  for (const announcement of main.querySelectorAll('.visually-hidden[role=status]')) announcement.remove()
  const states = [...document.querySelectorAll('main input, main [aria-pressed]')]
  // Each visit signs in, which moves the time of the last sign-in.
  return {
    text: main.textContent.replace(/\d\d:\d\d/g, ''),
    states: states.map((input) => input.checked ?? input.getAttribute('aria-pressed')),
  }
}

describe('a write whose reply is lost', () => {
  it.each(Object.entries(JOURNEYS))(
    '%s is found saved, and the screen agrees, translated too',
    async (endpoint, journey) => {
      const translator = startTranslator()
      onTestFinished(translator.stop)
      const { sandbox, hands } = await begin(endpoint, journey)
      if (journey.last) await pressOnSlowLine(hands, journey.last)
      await waitFor(async () => expect(await statuses(sandbox, endpoint)).toEqual([504]))
      await waitFor(() => expect(hasPendingWrites()).toBe(false))
      if (journey.done) await see(journey.done)
      await journey.shows?.()
      await waitFor(() => expect(front()).toBe(document.body))
      await waitFor(() => expect(location.pathname).not.toMatch(/^\/(add|edit|send)-/))
      await settled()
      expect(errorNotices()).toEqual([])
      expect(document.querySelector('main [role=alert]')).toBeNull()

      expect(translator.staleTexts()).toEqual([])
      const shown = onScreen()
      await visit(sandbox, journey.as, location.pathname + location.search)
      await waitFor(() => expect(onScreen()).toEqual(shown), { timeout: 5000 })
      expect(await statuses(sandbox, endpoint)).toEqual([504])
    },
  )

  it.each(Object.entries(JOURNEYS))(
    '%s is not sent again, even if it cannot be found at first',
    async (endpoint, journey) => {
      const { sandbox, hands } = await begin(endpoint, { ...journey, fill: journey.last && journey.fill })
      const attempt = () => (journey.last ? hands.press(journey.last) : journey.fill(hands))
      goDarkAfterLoss(sandbox)
      await attempt()
      await see('It is not known whether this went through')
      await hands.press('OK')
      await waitFor(() => expect(hasPendingWrites()).toBe(false))
      expect(errorNotices()).toEqual([])
      expect(document.querySelector('[role=alert]')).toBeNull()
      const mail = await sandbox.mail()

      await sandbox.clearFaults()
      await attempt()
      if (journey.done) await see(journey.done)
      await journey.shows?.()
      await waitFor(() => expect(hasPendingWrites()).toBe(false))
      expect(await statuses(sandbox, endpoint)).toEqual([504])
      expect(await sandbox.mail()).toEqual(mail)
    },
  )

  it.each(Object.entries(MAIL_JOURNEYS))(
    '%s cannot be known, and is repeated only on purpose',
    async (endpoint, journey) => {
      const { sandbox, hands } = await begin(endpoint, journey)
      await hands.press(journey.last)
      await see('It is not known whether this went through')
      await hands.press('OK', journey.last, 'Do not send')
      expect(await statuses(sandbox, endpoint)).toEqual([504])
      expect(errorNotices()).toEqual([])
      await hands.press(journey.last, 'Send it again anyway')
      await see(journey.done)
    },
  )

  it.each(Object.entries(LINK_JOURNEYS))('%s fails, and can be asked for again', async (endpoint, journey) => {
    // jsdom can neither decode a picture nor save a file.
    vi.stubGlobal('createImageBitmap', async () => ({ width: 8, height: 8, close() {} }))
    onTestFinished(() => void vi.unstubAllGlobals())
    const { sandbox, hands } = await begin(endpoint, journey)
    if (journey.last) await hands.press(journey.last)
    await see(journey.failure)
    await hands.press(journey.again)
    await waitFor(async () => expect((await statuses(sandbox, endpoint)).sort()).toEqual([200, 504]))
  })
})

describe('a request that is not found at first', () => {
  const journey = JOURNEYS.createRequest

  async function arrivingLate() {
    const { sandbox, hands } = await begin('createRequest', journey, { ...LOST, kind: 'status' })
    await hands.press(journey.last)
    await see('Your request could not be submitted due to an error.')
    const body = { clientId: PENSION, title: 'Authorised signatory list', descriptionWhatAndHow: 'The new one.' }
    await (
      await callerAs(sandbox, ADMIN)
    )(api.createRequest, { body })
    await sandbox.clearJournal()
    return { sandbox, hands }
  }

  it('is not made twice when the server was only slow', async () => {
    const { sandbox, hands } = await arrivingLate()
    await hands.press(journey.last)
    await see(journey.done)
    expect(await statuses(sandbox, 'createRequest')).toEqual([])
  })

  it('does not pass for one that has been changed since', async () => {
    const { sandbox, hands } = await arrivingLate()
    await hands.press(/^Urgent/, journey.last)
    await see('Your earlier attempt did go through')
    await hands.press('Do not send')
    expect(await statuses(sandbox, 'createRequest')).toEqual([])
    expect(document.body).not.toHaveTextContent(journey.done)
  })

  it('is found by Check again', async () => {
    const { sandbox, hands } = await begin('createRequest', journey)
    goDarkAfterLoss(sandbox)
    await hands.press(journey.last)
    await see('It is not known whether this went through')
    await sandbox.clearFaults()
    await hands.press('Check again')
    await see(journey.done)
  })
})

describe('an answer whose reply is lost', () => {
  it('does not bring its file twice when the user goes on from there', async () => {
    const { sandbox, hands } = await begin('submitDocument', JOURNEYS.submitDocument)
    goDarkAfterLoss(sandbox)
    await hands.press('Save draft', 'OK')
    await sandbox.clearFaults()
    await hands.press('Submit')
    await see('Your document has been submitted')
    const sent = (await callsTo(sandbox, 'submitDocument')).map(({ request }) => request.body)
    expect(sent.filter((body) => body.includes('Signatories.pdf'))).toHaveLength(1)
    await see(/Submitted versions.*Signatories.pdf/)
  })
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
