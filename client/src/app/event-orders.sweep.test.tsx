// Every write, in the orders of events that make saving hard.
import { describe, expect, it } from 'vitest'
import { api } from '~contract'
import { callsTo, front, see } from '~portal/testing/hands'
import { waitFor } from '~portal/testing/pages'
import { POOL_JOURNEYS } from '~portal/testing/pool-journeys'
import {
  begin,
  expectNoFailure,
  expectSaved,
  expectScreenAgrees,
  HELD_REPLY,
  HELD_REQUEST,
  LOST,
  NOT_KNOWN,
  nothingPending,
  timeLimits,
} from '~portal/testing/saving'
import { colleagueWrites } from '~portal/testing/write-colleagues'
import { ADMIN, CAPTAIN, CLIENT, JOURNEYS, MAIL_JOURNEYS, PENSION } from '~portal/testing/write-journeys'

const ALL = Object.entries({ ...JOURNEYS, ...MAIL_JOURNEYS, ...POOL_JOURNEYS })

/** No call reads a mail back. A sparse host sends no logo either. */
const NEVER_KNOWN = Object.keys(MAIL_JOURNEYS)
const NOT_KNOWN_IN_SPARSE = [...NEVER_KNOWN, 'setAccountLogo']

/** A sparse host does not say who is a deal captain, so an admin does their work. */
const forSparse = (journey) => (journey.as === CAPTAIN ? { ...journey, as: ADMIN } : journey)

async function send(endpoint, journey, effect, dialect = undefined) {
  const { sandbox, hands } = await begin(endpoint, { ...journey, fill: journey.last && journey.fill }, effect, dialect)
  const earlierMail = (await sandbox.mail()).length
  const timeOut = timeLimits()
  await (journey.last ? hands.press(journey.last) : journey.fill(hands))
  return { sandbox, hands, timeOut, earlierMail }
}

async function expectOnce({ sandbox, earlierMail, byColleague = 0 }, endpoint) {
  expect((await callsTo(sandbox, endpoint)).length - byColleague, 'calls that the user made').toBe(1)
  const mail = await sandbox.mail()
  const sent = mail.slice(0, mail.length - earlierMail).map(({ to, subject }) => `${to}: ${subject}`)
  expect(sent).toEqual([...new Set(sent)])
}

async function expectEnding(run, endpoint, journey, isKnown) {
  if (isKnown) await expectSaved(journey)
  else {
    await see(NOT_KNOWN)
    await nothingPending()
    expectNoFailure()
  }
  await expectOnce(run, endpoint)
  await expectScreenAgrees(run.sandbox, journey.as)
}

describe.each(ALL)('%s', (name, journey) => {
  const { endpoint = name, meanwhile = colleagueWrites } = journey
  const isRepeatable = name in POOL_JOURNEYS || api[endpoint].isRepeatable
  const isKnowable = !NEVER_KNOWN.includes(endpoint)

  it('with its request held past the timeout', async () => {
    const run = await send(endpoint, journey, HELD_REQUEST)
    const { id } = await run.sandbox.waitForHeld({ endpoint })
    run.timeOut()
    await see(NOT_KNOWN)
    await nothingPending()
    expectNoFailure()
    if (!isRepeatable) {
      await run.hands.press(journey.last)
      await see('It is not known whether your earlier attempt went through')
      await run.hands.press('Do not send')
      await waitFor(() => expect(front()).not.toHaveTextContent('your earlier attempt'))
      await nothingPending()
    }
    await run.sandbox.release(id)
    if (isKnowable) await see('has arrived after all')
    await expectEnding(run, endpoint, journey, isKnowable)
  })

  it('with its reply held while a colleague writes', async () => {
    const run = await send(endpoint, journey, HELD_REPLY)
    const { id } = await run.sandbox.waitForHeld({ endpoint })
    run.byColleague = (await meanwhile(run.sandbox, endpoint)) === endpoint ? 1 : 0
    await run.sandbox.release(id, { drop: true })
    await expectEnding(run, endpoint, journey, isKnowable)
  })

  it('with its reply lost in the sparse dialect', async () => {
    const run = await send(endpoint, forSparse(journey), LOST, 'sparse')
    await waitFor(async () => expect(await callsTo(run.sandbox, endpoint)).toHaveLength(1))
    await expectEnding(run, endpoint, forSparse(journey), !NOT_KNOWN_IN_SPARSE.includes(endpoint))
  })
})

// The pool tells neither which key it has verified nor which password it has, so these are never looked for.
describe.each([
  ['its request held past the timeout', HELD_REQUEST, (run) => run.timeOut()],
  ['its reply cut', HELD_REPLY, (run, id) => run.sandbox.release(id, { drop: true })],
])('with %s', (_order, effect, lose) => {
  async function sendAndLose(endpoint, journey, doubt) {
    const run = await send(endpoint, journey, effect)
    await lose(run, (await run.sandbox.waitForHeld({ endpoint })).id)
    await see(doubt)
    for (const { id } of await run.sandbox.held()) await run.sandbox.release(id)
    return run
  }

  it("an app's set-up goes on with its next code", async () => {
    const journey = POOL_JOURNEYS['setting up an app']
    const { sandbox, hands } = await sendAndLose('VerifySoftwareToken', journey, 'the app may be set up already')
    await sandbox.advanceClock(30)
    await hands.fill('Code', await sandbox.code(journey.as))
    await hands.press(journey.last)
    await expectSaved(journey)
    await expectScreenAgrees(sandbox, journey.as)
  })

  it('a new password is said to be perhaps in use', async () => {
    async function fill(hands) {
      await hands.fill('Current password', 'Workbench-1!')
      for (const label of ['New password', 'Repeat new password']) await hands.fill(label, 'Another-pass-2!')
      await hands.user.keyboard('{Enter}')
    }
    const journey = { as: CLIENT, to: `/change-password/${PENSION}`, fill }
    const { sandbox } = await sendAndLose(
      'ChangePassword',
      journey,
      'It is not known whether your password was changed',
    )
    await see('sign in with the new password')
    await waitFor(async () => expect(await callsTo(sandbox, 'ChangePassword')).toHaveLength(1))
  })
})
