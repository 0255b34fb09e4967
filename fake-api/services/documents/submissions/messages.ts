import { and, eq } from 'drizzle-orm'
import { type ExternalRole, externalRole } from '~contract/common'
import { targetDate } from '~contract/process'
import { isAwaited, type submissionsApi } from '~contract/submissions'
import { widgetLink } from '~shared/widgets'
import { type DocumentRecord, documents } from '~db/schema/documents'
import { availableWidgets } from '~fake/access/standing'
import type { AccountContext, Handler } from '~fake/world/context'
import { conflict } from '~fake/world/errors'
import { visibleToCaller } from '../core/visibility'
import { findProcess } from '../../process/queries'
import { recordActivity } from '~fake/world/activity'
import { mailClientUsers, paragraphs } from '../../shared/client-mail'
import { documentLink } from './notifications'

const longDate = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' })
const formatDate = (date: string | null): string => (date ? longDate.format(new Date(date)) : 'a date to be agreed')

/** The sender's context as a client in this role would have it, so that a mail tells nobody more than the portal does. */
function asClient(context: AccountContext, role: ExternalRole): AccountContext {
  const { db, caller, account } = context
  const widgets = availableWidgets(db, { ...caller, isInternal: false }, { id: account.id, role }).map(
    ({ widgetCode }) => widgetCode,
  )
  return { ...context, account: { ...account, role, widgets, callerIsStaff: false, callerIsDealCaptain: false } }
}

function visibleRequests(context: AccountContext): DocumentRecord[] {
  return context.db
    .select()
    .from(documents)
    .where(and(eq(documents.type, 'DOCUMENT_REQUEST'), visibleToCaller(context)))
    .orderBy(documents.requestOrder, documents.id)
    .all()
}

function awaitedList(context: AccountContext, requests: DocumentRecord[]): string {
  return requests
    .map(({ id, title, isUrgent, state }) => {
      const marks = `${isUrgent ? ' (urgent)' : ''}${state === 'REVISION_REQUIRED' ? ' (revision needed)' : ''}`
      return `- ${title}${marks}\n  ${documentLink(context, id, context.account.id)}`
    })
    .join('\n')
}

/** Writes to each role what it may know. A role for which `compose` has nothing to say gets no mail. */
function mailEachRole(
  context: AccountContext,
  subject: string,
  nothingToSay: string,
  compose: (client: AccountContext) => string,
): void {
  const mails = externalRole.options
    .map((role) => ({ role, body: compose(asClient(context, role)) }))
    .filter(({ body }) => body)
  if (mails.length === 0) throw conflict(nothingToSay)
  const sent = mails.map(({ role, body }) =>
    mailClientUsers(context, context.account.id, { kind: 'message', subject, body, isFinancial: true, onlyRole: role }),
  )
  if (!sent.some(Boolean))
    throw conflict(
      'This account has no enabled users who could receive it. They need the Documents or the process widget.',
    )
}

export const sendReminder: Handler<typeof submissionsApi.sendReminder> = (context, { body }) => {
  const { account } = context
  mailEachRole(
    context,
    `Reminder: documents requested from ${account.name}`,
    'The client has no open requests',
    (client) => {
      const awaited = visibleRequests(client).filter(isAwaited)
      if (awaited.length === 0) return ''
      return paragraphs(
        body.isReminderText && body.reminderText,
        'We are still waiting for these documents:',
        awaitedList(client, awaited),
      )
    },
  )
  recordActivity(context, account.id, 'STAFF_CHANGE', 'Sent a reminder of the open requests')
  return { message: 'Reminder has been emailed to client' }
}

function processSummary({ db, account, portalLink }: AccountContext): string {
  const process = account.widgets.includes('PROCESS') && findProcess(db, account.id)
  if (!process) return ''
  const target = targetDate(process.workstreams)
  const active = process.workstreams.filter(({ active }) => active)
  return paragraphs(
    `Goal: ${process.generalGoal}`,
    target && `Target date: ${formatDate(target)}`,
    active
      .map(({ title, startDate, endDate }) => `- ${title}: ${formatDate(startDate)} to ${formatDate(endDate)}`)
      .join('\n'),
    `Follow the process: ${portalLink(widgetLink('PROCESS', account.id))}`,
  )
}

export const sendSummary: Handler<typeof submissionsApi.sendSummary> = (context) => {
  const { account } = context
  mailEachRole(
    context,
    `Summary of the ongoing process for ${account.name}`,
    'The client has no process and no requests to summarise',
    (client) => {
      const requests = visibleRequests(client)
      const awaited = requests.filter(isAwaited)
      const submitted = requests.filter(({ state }) => state === 'CLIENT_SUBMITTED')
      return paragraphs(
        processSummary(client),
        awaited.length > 0 && `Still requested:\n${awaitedList(client, awaited)}`,
        submitted.length > 0 && `Submitted:\n${submitted.map(({ title }) => `- ${title}`).join('\n')}`,
      )
    },
  )
  recordActivity(context, account.id, 'STAFF_CHANGE', 'Sent a summary of the process')
  return { message: 'Summary has been emailed to client' }
}
