import * as z from 'zod'
import { DAY_MS } from '~db/domain/dates'
import { ownerOfCode } from '~fake/identity/current-codes'
import { validate } from '~fake/world/errors'
import { type Mail, Mailbox } from '~fake/world/mailbox'
import type { Place } from '~workbench/protocol/schemas'
import { redactText } from '~workbench/traffic/journal/redact'
import type { Sandbox } from '~workbench/sandboxes/sandbox'
import { MAIL_CODE } from '~workbench/protocol/scenario/locator'
import type { Step } from '~workbench/protocol/scenario/schema'
import type { Take } from '~workbench/sandboxes/recorder'
import { WRITTEN_DATE } from '~workbench/protocol/recorder'
import { report, type Report } from '~workbench/protocol/recorder-report'

const reports = z.array(report).max(500)

const CODE = /^\d{6}$/
const calendarDate = z.iso.date()
/** The most that `{today+N}` takes. */
const MAX_DAYS = 99_999

const mailsOf = ({ db, clock }: Sandbox): Mail[] => new Mailbox(db, clock).newestFirst()

/** A replay is on another day, and gets other codes. */
function timeless(recorded: Step, sandbox: Sandbox): Step {
  if ('see' in recorded) {
    const see = recorded.see.replace(WRITTEN_DATE, '*')
    return /[\p{L}\d]/u.test(see) ? { ...recorded, see } : recorded
  }
  if (!('fill' in recorded)) return recorded
  const { fill, with: typed, ...scope } = recorded
  const code = typed.replace(/\s/g, '')
  if (CODE.test(code)) {
    const owner = ownerOfCode(sandbox, code)
    if (owner) return { typeCode: fill, of: owner, ...scope }
    // The code of an older mail is wrong in a replay too.
    const newest = mailsOf(sandbox).find(({ text }) => MAIL_CODE.test(text))
    if (newest?.text.includes(code)) return { ...recorded, with: '{mailCode}' }
  }
  const days = (Date.parse(typed) - Date.parse(sandbox.clock.today())) / DAY_MS
  if (!calendarDate.safeParse(typed).success || Math.abs(days) > MAX_DAYS) return recorded
  return { ...recorded, with: `{today${days > 0 ? '+' : ''}${days || ''}}` }
}

/** The step that gets a replay to a page that was loaded anew. */
function wayTo({ arrival, place: { as = '', to = '/' } }: Report, { user = '' }: Take, sandbox: Sandbox): Step {
  if (arrival === 'reloaded') return { reload: true }
  // Only such a link has a query that a replay could not repeat.
  const mail = to.includes('?') && mailsOf(sandbox).find(({ text }) => text.includes(encodeURIComponent(to)))
  if (mail) return { openMailLink: mail.subject }
  return { goto: redactText(to), ...((arrival === 'linked' || as !== user) && { as }) }
}

function enter(sandbox: Sandbox, take: Take, reported: Report): void {
  const start: Place = { ...reported.place, to: redactText(reported.place.to ?? '/') }
  take.pageId = reported.pageId
  if (reported.arrival === 'redirected') return
  if (take.steps.length === 0) take.start = start
  else sandbox.recorder.add(wayTo(reported, take, sandbox), true)
}

export function followPortal(sandbox: Sandbox, body: unknown): void {
  const { recorder } = sandbox
  for (const reported of validate(reports, body)) {
    const { take } = recorder
    if (!take?.isOn) return
    if (reported.pageId !== take.pageId) enter(sandbox, take, reported)
    take.user = reported.place.as
    if (reported.note) recorder.note(reported.note)
    if (!reported.step) continue
    const followsSight = 'see' in (take.steps.at(-1) ?? {})
    const waits = Boolean(reported.hasWaited) && !followsSight && !('see' in reported.step)
    recorder.add(timeless(reported.step, sandbox), waits)
  }
}
