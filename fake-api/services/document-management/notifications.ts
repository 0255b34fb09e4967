import type { ExternalRole } from '../../../client/contract/common'
import type { DocumentRecord } from '../../../db/schema/documents'
import { availableWidgets } from '../../access/standing'
import type { Context } from '../../context'
import { mailClientUsers } from '../shared/client-mail'
import { isFinancial } from './records'

interface Addressee {
  id: string
  name: string
}

export function isCurrent({ publicationDate, expirationDate }: DocumentRecord, today: string): boolean {
  return publicationDate <= today && (expirationDate === null || expirationDate >= today)
}

function clientsHaveStore({ db, caller }: Context, id: string, role: ExternalRole): boolean {
  const widgets = availableWidgets(db, { ...caller, isInternal: false }, { id, role })
  return widgets.some(({ widgetCode }) => widgetCode === 'DOCUMENT_STORE')
}

/** Mails only those who can open the document today. */
export function announceDocument(context: Context, document: DocumentRecord, accounts: Addressee[]): void {
  if (!isCurrent(document, context.clock.today())) return
  const financial = isFinancial(context.db, document.id)
  for (const { id, name } of accounts.filter(({ id }) => clientsHaveStore(context, id, 'General'))) {
    const link = context.portalLink(`/download?${new URLSearchParams({ clientId: id, documentId: document.id })}`)
    mailClientUsers(context, id, {
      kind: 'notification',
      isFinancial: financial && clientsHaveStore(context, id, 'Financial'),
      subject: `New document: ${document.title}`,
      body: `A new document is ready for ${name}:\n\n${document.title}\n${link}`,
    })
  }
}

export interface RequestNews {
  id: string
  title: string
  isUrgent?: boolean
  isFinancial: boolean
}

/** One mail for all of an account's requests, or two when the financial role may see only some of them. */
export function announceRequests(
  context: Context,
  account: Addressee,
  requests: RequestNews[],
  news: 'new' | 'changed',
): void {
  for (const financial of [false, true]) {
    const listed = requests.filter((request) => request.isFinancial === financial)
    const [first] = listed
    if (!first) continue
    const lines = listed.map(
      ({ id, title, isUrgent }) =>
        `${title}${isUrgent ? ' (urgent)' : ''}\n${context.portalLink(`/document-store/${id}/${account.id}`)}`,
    )
    const requested = listed.length > 1 ? `${listed.length} documents requested` : `Document requested: ${first.title}`
    const opening =
      news === 'new'
        ? `Please send us the following for ${account.name}:`
        : `We have changed our request to ${account.name}:`
    mailClientUsers(context, account.id, {
      kind: 'notification',
      isFinancial: financial,
      subject: news === 'new' ? requested : `Request updated: ${first.title}`,
      body: [opening, ...lines].join('\n\n'),
    })
  }
}
