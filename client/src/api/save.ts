import { ask } from '~portal/lib/questions'
import { whilePending } from '~portal/lib/unsaved'
import { Doubt, doubts, type Outcome, sendApart, stopLookingForLate } from './doubt'
import { hasEnded, leavesDoubt, prepareLook } from './evidence'
import { isNotedAsUnconfirmed, noteAsUnconfirmed } from './unconfirmed'
import type { Write } from './write'

const addsSomething = ({ evidence }: Write): boolean => evidence === 'none' || 'lookalikes' in evidence

const REPEAT = {
  title: 'It is not known whether your earlier attempt went through',
  body: 'The server did not confirm it, and may still be working on it. Sending it again may do it twice.',
  answers: { send: 'Send it again anyway' },
  dismissal: 'Do not send',
}

/** Resolves once the user accepts the risk, or once there is none because the outcome has become known. */
function confirmRepeat({ attempt, later }: Doubt): Promise<unknown> {
  const moot = new Promise<'send'>(
    (resolve) => void later.then(({ status }) => status !== 'not known' && resolve('send')),
  )
  return ask({ ...REPEAT, about: attempt.write.about, moot })
}

const SECOND_RECORD = {
  title: 'Your earlier attempt did go through',
  body: 'It was saved as it was then, without what you have changed since. Sending this as well makes a second one.',
  answers: { send: 'Send this as well' },
  dismissal: 'Do not send',
}

async function deliver<Reply>(write: Write<Reply>, repeated?: Doubt<Reply>): Promise<Outcome<Reply>> {
  const earlier = (doubts.get(write.subject) as Doubt<Reply> | undefined) ?? repeated
  if (earlier) {
    let outcome = await earlier.check()
    if (outcome.status === 'not known' && !write.isRepeatable) {
      await confirmRepeat(earlier)
      outcome = await earlier.check()
    }
    if (outcome.status === 'saved' && earlier.attempt.write.content === write.content) {
      earlier.giveWayTo(write, undefined)
      return outcome
    }
    if (outcome.status === 'saved' && addsSomething(write))
      await ask({ ...SECOND_RECORD, about: earlier.attempt.write.about })
  } else if (isNotedAsUnconfirmed(write)) {
    const body = 'The page or your sign-in ended before the server confirmed it. Check first, or it may be done twice.'
    await ask({ ...REPEAT, about: write.about, body })
  }

  if (!addsSomething(write)) stopLookingForLate(write.subject)
  const look = await prepareLook(write.evidence)
  const [wasOnline, sentAt] = [navigator.onLine, Date.now()]
  noteAsUnconfirmed(write, true)
  try {
    const reply = await sendApart(write, look)
    noteAsUnconfirmed(write, false)
    earlier?.giveWayTo(write, look)
    return { status: 'saved', reply: reply ?? {} }
  } catch (error) {
    const doubt = new Doubt({ write, error, look, hasEnded: hasEnded(error, Date.now() - sentAt) })
    const isRefused = !wasOnline || !leavesDoubt(error)
    const outcome: Outcome<Reply> = isRefused ? { status: 'not saved', error } : await doubt.check()
    // A failure of this attempt says nothing of one that is still open, which may even be its cause.
    if (outcome.status === 'not saved' && earlier?.outcome.status === 'not known')
      return earlier.attempt.write.content === write.content ? earlier.check() : outcome
    if (outcome.status !== 'not known') noteAsUnconfirmed(write, false)
    if (isRefused) return outcome
    earlier?.giveWayTo(write, outcome.status === 'saved' || addsSomething(write) ? look : undefined)
    if (outcome.status !== 'saved') doubts.set(write.subject, doubt)
    if (outcome.status === 'not known') void doubt.keepLooking()
    return outcome
  }
}

/**
 * Sends one write and gives its outcome, without a notice and without reading the page again: call `refresh` for that.
 * It asks only before it repeats an unconfirmed attempt, and rejects with `Abandoned` if the user then declines.
 * `repeated` names such an attempt whose subject may have changed since, as by a new title.
 */
export function save<Reply>(write: Write<Reply>, repeated?: Doubt<Reply>): Promise<Outcome<Reply>> {
  return whilePending(deliver(write, repeated), ({ status }) => status === 'saved')
}
