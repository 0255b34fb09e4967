// The real hosts have no idempotency key. So when a write's reply is lost, the only way to know is to read.
import { hasStatus, HttpError, NotConnectedError } from '~portal/lib/errors'
import { ask } from '~portal/lib/questions'

/** How to find out whether a write arrived. */
export type Evidence<Reply> =
  /** For a change or a deletion. Undefined means that what the server has does not tell. */
  | { isSaved: () => Promise<boolean | undefined> }
  /** For a new record: the reply that each record like it would have given. It is read before sending, and again after. */
  | { lookalikes: () => Promise<Partial<Reply>[]> }
  /** It leaves nothing that can be read, such as an e-mail. */
  | 'none'

/** What is known of a write's reply if it arrived, false if it did not, and undefined if there is no telling. */
export type Finding<Reply> = Partial<Reply> | false | undefined
export type Inquiry<Reply> = () => Promise<Finding<Reply>>

/** Only a refusal proves that nothing was saved. After a timeout, a cut or a 5xx, it may have been. */
export function leavesDoubt(error: unknown): boolean {
  if (error instanceof HttpError) return error.status >= 500 || error.status === 408
  return !(error instanceof NotConnectedError)
}

/** For `isSaved` of a deletion: whether reading the record is now refused. */
export async function isGone(read: Promise<unknown>): Promise<boolean> {
  try {
    await read
    return false
  } catch (error) {
    if (hasStatus(error, 403, 404)) return true
    throw error
  }
}

/** For `isSaved`: whether a field that was read has this value. A host may leave the field out. */
export function reads<Value>(field: Value | null | undefined, value: Value): boolean | undefined {
  return field === null || field === undefined ? undefined : field === value
}

const unreadable = (): undefined => undefined

/** Call it before sending. */
export async function prepareInquiry<Reply>(evidence: Evidence<Reply>): Promise<Inquiry<Reply> | undefined> {
  if (evidence === 'none') return undefined
  if ('isSaved' in evidence) return () => evidence.isSaved().then((isSaved) => isSaved && {}, unreadable)
  const earlier = (await evidence.lookalikes().catch(unreadable))?.map((reply) => JSON.stringify(reply))
  return () =>
    evidence.lookalikes().then((now) => {
      if (!earlier) return now.length === 0 ? false : undefined
      return now.find((reply) => !earlier.includes(JSON.stringify(reply))) ?? false
    }, unreadable)
}

const NO_ANSWER = 'The server did not confirm it, so it may have gone through all the same.'
const REPEAT_RISK = 'If it did, sending it again may do it twice.'

/**
 * Resolves once the outcome is known, or with false once the user accepts the risk of a repeat. Until then the user is
 * told that it is not known, and may give up.
 */
export async function findOut<Reply>(
  inquire: Inquiry<Reply> | undefined,
  { isRepeat, about }: { isRepeat: boolean; about?: string },
): Promise<Partial<Reply> | false> {
  for (;;) {
    const finding = await inquire?.()
    if (finding !== undefined) return finding
    const advice = inquire
      ? 'We could not find out what it has. Check again in a moment.'
      : 'There is no way to check from here. Ask the recipient before you send it again.'
    const answer = await ask({
      title: `It is not known whether ${isRepeat ? 'your earlier attempt' : 'this'} went through`,
      body: [about && `${about}.`, NO_ANSWER, isRepeat ? REPEAT_RISK : advice].filter(Boolean).join(' '),
      answers: { ...(isRepeat && { send: 'Send it again anyway' }), ...(inquire && { check: 'Check again' }) },
      dismissal: isRepeat ? 'Do not send' : 'OK',
    })
    if (answer === 'send') return false
  }
}

/** For a change at the user pool, whose calls are outside the contract. It is harmless to repeat. */
export async function confirmed(sending: Promise<unknown>, isSaved: () => Promise<boolean>): Promise<void> {
  const wasOnline = navigator.onLine
  try {
    await sending
  } catch (error) {
    if (!wasOnline || !leavesDoubt(error)) throw error
    if (!(await findOut(await prepareInquiry({ isSaved }), { isRepeat: false }))) throw error
  }
}

export function confirmSecondRecord(): Promise<unknown> {
  return ask({
    title: 'Your earlier attempt did go through',
    body: 'It was saved as it was then, without what you have changed since. Sending this as well makes a second one.',
    answers: { send: 'Send this as well' },
    dismissal: 'Do not send',
  })
}
