import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { Doubt, Outcome } from '~portal/api/doubt'
import { refresh } from '~portal/api/read-cache'
import { save } from '~portal/api/save'
import type { Write } from '~portal/api/write'
import { notify, withdrawNotices } from '~portal/lib/notices'
import { Abandoned } from '~portal/lib/questions'
import { useCounted } from '~portal/lib/store'
import { formsInDoubt, useUnsavedInput, whilePending } from '~portal/lib/unsaved'
import { type Action, useAction } from '~portal/lib/use-action'
import { Alert } from '~portal/ui/Alert'
import {
  doubtMessage,
  failureMessage,
  isOvertaken,
  type Message,
  messageOf,
  showAsNotice,
  tellLateArrival,
} from './tell'

interface WatchedForm {
  getValues: () => unknown
  subscribe: (options: { formState: { values: true }; callback: (change: { name?: string }) => void }) => () => void
}

export type Plan<Args extends unknown[], Reply> = (
  ...args: Args
) => Write<Reply> | undefined | Promise<Write<Reply> | undefined>

export interface SaveOptions<Args extends unknown[], Reply> {
  /** The notice of success. */
  done?: string | ((...args: Args) => string)
  /** The heading of a failure. Its cause follows. */
  failed?: string | ((...args: Args) => string)
  /** A form shows its failures and doubts in `message`, rather than as notices. */
  form?: WatchedForm
  /** What the user has entered besides, such as uploads. A late arrival closes a form only if nothing has changed. */
  beside?: unknown
  /** The user is then asked before leaving. A dialog and a wizard see to that themselves. */
  hasInput?: boolean
  /** Runs once it is saved and before anything is read again, such as leaving the page of what was deleted. */
  beforeRefresh?: (...args: Args) => unknown
  /** Runs once the page shows the change, with as much of the reply as is known. */
  onSaved?: (reply: Partial<Reply>, ...args: Args) => unknown
  /** Returns true for a failure that it has shown itself, such as at a field, or a text for `failure`. */
  onFailure?: (error: unknown) => boolean | string
}

export interface Saving<Args extends unknown[]> extends Action<Args> {
  message: ReactNode
}

const NO_CHANGE = 'There was nothing to change.'

function textFor<Args extends unknown[]>(text: SaveOptions<Args, unknown>['done'], args: Args): string | undefined {
  return typeof text === 'function' ? text(...args) : text
}

/**
 * An action that changes something on the server. `plan` may read and ask first, and gives the write, or nothing if the
 * server already has it all. The user then hears that there was nothing to change, unless their earlier attempt did it.
 */
export function useSave<Args extends unknown[], Reply>(
  plan: Plan<Args, Reply>,
  options: SaveOptions<Args, NoInfer<Reply>> = {},
): Saving<Args> {
  const { form } = options
  const [shown, setShown] = useState<Message>()
  const open = useRef<{ doubt: Doubt<Reply>; args: string; input: string }>(undefined)
  // A late outcome meets the form as it is then, or finds it gone.
  const latest = useRef<typeof options>(options)
  const isMounted = useRef(false)
  const running = useRef<{ isNow: boolean; isRepeat?: boolean; failed?: string }>({ isNow: false }).current
  latest.current = options
  useEffect(() => {
    isMounted.current = true
    return () => void (isMounted.current = false)
  }, [])
  useUnsavedInput(options.hasInput ?? false)
  useCounted(formsInDoubt, shown?.tone === 'warning')
  // A failure stays until the input changes. A doubt stays until it is settled.
  useEffect(
    () =>
      form?.subscribe({
        formState: { values: true },
        callback: ({ name }) => name && setShown((message) => (message?.tone === 'warning' ? message : undefined)),
      }),
    [form],
  )

  const inputNow = (): string => JSON.stringify([form?.getValues(), latest.current.beside])

  function show(message: Message, write?: Write, isLate?: boolean): void {
    if (form && isMounted.current) setShown(message)
    else showAsNotice(message, write, isLate)
  }

  async function finish(write: Write | undefined, reply: Partial<Reply>, args: Args, isLate = false): Promise<void> {
    const { done, beforeRefresh, onSaved } = isLate ? latest.current : options
    const text = write ? textFor(done, args) : NO_CHANGE
    const confirm = (): unknown => (write && isLate ? tellLateArrival(write, text) : text && notify.success(text))
    open.current = undefined
    if (write) withdrawNotices(write.subject)
    if (beforeRefresh) confirm()
    await beforeRefresh?.(...args)
    await refresh(write?.stales)
    if (!beforeRefresh) confirm()
    await onSaved?.(reply, ...args)
  }

  async function hearLater(write: Write, outcome: Outcome<Reply>, args: Args, input: string): Promise<void> {
    const isAsLeft = isMounted.current && !running.isNow && input === inputNow()
    setShown(undefined)
    if (outcome.status === 'saved' && isAsLeft) return finish(write, outcome.reply, args, true)
    if (outcome.status === 'saved') tellLateArrival(write, textFor(options.done, args))
    else show(messageOf(outcome, textFor(options.failed, args)), write, true)
    await refresh(write.stales)
  }

  /** Resolves to whether the unconfirmed attempt has arrived, which then counts as this one's success. */
  async function finishIfArrived(doubt: Doubt<Reply> | undefined, args: Args): Promise<boolean> {
    const outcome = await doubt?.check()
    if (!doubt || outcome?.status !== 'saved') return false
    doubt.giveWayTo(doubt.attempt.write, undefined)
    await finish(doubt.attempt.write, outcome.reply, args)
    return true
  }

  async function attempt(args: Args): Promise<void> {
    const [input, earlier] = [inputNow(), open.current]
    setShown(undefined)
    running.isRepeat = earlier?.args === JSON.stringify(args) && earlier.input === input
    // Planning afresh would take the user's own write for a colleague's.
    if (running.isRepeat && form && (await finishIfArrived(earlier?.doubt, args))) return
    const write = await plan(...args)
    if (!write && (await finishIfArrived(earlier?.doubt, args))) return
    if (!write) return finish(undefined, {}, args)
    const outcome = await save(write, form && earlier?.doubt)
    if (outcome.status === 'saved') return finish(write, outcome.reply, args)
    if (outcome.status === 'not saved') throw outcome.error
    const { doubt } = outcome
    if (doubt !== earlier?.doubt) {
      open.current = { doubt, args: JSON.stringify(args), input }
      void doubt.later.then((later) => hearLater(write, later, args, input))
    }
    show(doubtMessage(doubt), write)
    if (doubt.isReadable) await refresh(write.stales)
    throw new Abandoned()
  }

  const action = useAction(
    async (...args: Args) => {
      running.isNow = true
      running.failed = textFor(options.failed, args)
      await whilePending(attempt(args)).finally(() => {
        running.isNow = false
        // Declining to repeat it, or failing to, leaves the earlier attempt as open as it was.
        const doubt = open.current?.doubt
        if (form && doubt?.outcome.status === 'not known') show(doubtMessage(doubt), doubt.attempt.write)
      })
    },
    (error) => {
      // That it could not be repeated is no proof that it was not saved.
      if (running.isRepeat && open.current?.doubt.outcome.status === 'not known' && !isOvertaken(error)) return
      const message = failureMessage(error, running.failed)
      const handled = options.onFailure?.(error)
      if (!handled) show(message)
      if (isOvertaken(error)) void refresh().then(() => form && !isMounted.current && showAsNotice(message))
      return handled
    },
  )

  return {
    ...action,
    message: shown && (
      <Alert tone={shown.tone} title={shown.title}>
        {shown.text}
      </Alert>
    ),
  }
}
