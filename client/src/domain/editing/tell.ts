import type { Doubt, Outcome } from '~portal/api/doubt'
import { LOOKING_MINUTES } from '~portal/api/evidence'
import { refresh } from '~portal/api/read-cache'
import { save } from '~portal/api/save'
import type { Write } from '~portal/api/write'
import { errorMessage, hasStatus, Obstacle } from '~portal/lib/errors'
import { notify, withdrawNotices } from '~portal/lib/notices'
import { inTurn } from '~portal/lib/turns'
import { whilePending } from '~portal/lib/unsaved'

/** What the user is told of a write that is not known to be saved. */
export interface Message {
  tone: 'negative' | 'warning'
  title?: string
  text: string
}

/** Someone else has been first, or the user's access has changed. Either way the page is out of date. */
export const isOvertaken = (error: unknown): boolean => hasStatus(error, 403, 404, 409) || error instanceof Obstacle

/** `failed` is the catalogued text, if there is one. Where another try cannot help, it loses its advice to make one. */
export function failureMessage(error: unknown, failed?: string): Message {
  const title = isOvertaken(error) ? failed?.replace(/ Try \w+ again\.?$/, '') : failed
  return { tone: 'negative', title, text: errorMessage(error) }
}

export function doubtMessage({ attempt, isLookedFor }: Doubt): Message {
  const advice = isLookedFor
    ? `We keep looking for ${LOOKING_MINUTES} minutes, and will tell you if it arrives.`
    : attempt.look
      ? 'We have stopped looking for it. Check before you send it again.'
      : 'There is no way to check from here. Ask the recipient before you send it again.'
  return {
    tone: 'warning',
    title: 'It is not known whether this went through',
    text: `The server did not confirm it, so it may have gone through all the same. ${advice}`,
  }
}

export function messageOf(outcome: Exclude<Outcome, { status: 'saved' }>, failed?: string): Message {
  return outcome.status === 'not known' ? doubtMessage(outcome.doubt) : failureMessage(outcome.error, failed)
}

/** A doubt stays until it is dismissed or settled, and so does news that comes when the user may be looking elsewhere. */
export function showAsNotice({ tone, title, text }: Message, write?: Write, isLate = false): void {
  const [headline, detail] = title ? [title, text] : [text, undefined]
  const about = [write?.about && `${write.about}.`, detail].filter(Boolean).join(' ')
  if (tone === 'negative' && !isLate) notify.error(headline, detail, write?.subject)
  else notify.lasting(tone === 'negative' ? 'error' : 'warning', headline, about, write?.subject)
}

export function tellLateArrival(write: Write, done = 'Your change has been saved'): void {
  const about = write.about ? `${write.about}. ` : ''
  notify.lasting('success', done, `${about}What you sent earlier has arrived after all.`, write.subject)
}

/** For a write with no form or button to report to. It resolves to whether the write is known to be saved. */
export async function saveAndTell(write: Write, failed?: string): Promise<boolean> {
  async function tellLater(outcome: Outcome): Promise<void> {
    await refresh(write.stales)
    if (outcome.status === 'saved') tellLateArrival(write)
    else showAsNotice(messageOf(outcome, failed), write, true)
  }
  withdrawNotices(write.subject)
  const outcome = await save(write)
  if (outcome.status !== 'saved') showAsNotice(messageOf(outcome, failed), write)
  if (outcome.status === 'not known') void outcome.doubt.later.then(tellLater)
  const isOutOfDate =
    outcome.status === 'not saved' ? isOvertaken(outcome.error) : outcome.status === 'saved' || outcome.doubt.isReadable
  if (isOutOfDate) await refresh(write.stales)
  return outcome.status === 'saved'
}

/** For a change that shows at once and must not overtake the one before it in its `line`, such as a switch. */
export function saveInTurn(line: string, plan: () => Write | Promise<Write>, failed: string): Promise<boolean> {
  async function run(): Promise<boolean> {
    try {
      return await saveAndTell(await plan(), failed)
    } catch (error) {
      showAsNotice(failureMessage(error, failed))
      return false
    }
  }
  return whilePending(inTurn(line, run), (isSaved) => isSaved)
}
