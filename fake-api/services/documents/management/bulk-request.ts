import { and, eq, inArray, ne } from 'drizzle-orm'
import { DOCUMENT_LIMITS, type documentManagementApi, newRequest } from '~contract/document-management'
import { foldText } from '~shared/text'
import type { Db } from '~db/database'
import { folded } from '~db/queries'
import { documents } from '~db/schema/documents'
import { accounts } from '~db/schema/people'
import type { Handler } from '~fake/world/context'
import { badRequest, conflict, validate } from '~fake/world/errors'
import { accountsInReach } from './recipients'
import { openRequests } from './requests'

const REPEATS_NAMED = 3

/** Without this, trying again after a lost reply would ask every client for everything twice. */
function refuseRepeats(db: Db, clientIds: string[], foldedTitles: string[]): void {
  const repeats = db
    .select({ name: accounts.name, title: documents.title })
    .from(documents)
    .innerJoin(accounts, eq(accounts.id, documents.clientId))
    .where(
      and(
        inArray(documents.clientId, clientIds),
        ne(documents.state, 'CLIENT_SUBMITTED'),
        eq(documents.isClientInitiated, false),
        inArray(folded(documents.title), foldedTitles),
      ),
    )
    .orderBy(accounts.name, documents.title)
    .all()
  if (repeats.length === 0) return
  const named = repeats.slice(0, REPEATS_NAMED).map(({ name, title }) => `'${title}' at ${name}`)
  const more = repeats.length > REPEATS_NAMED ? `, and ${repeats.length - REPEATS_NAMED} more` : ''
  throw conflict(`Nothing was requested, because these requests are already open: ${named.join(', ')}${more}.`)
}

export const createBulkRequest: Handler<typeof documentManagementApi.createBulkRequest> = (context, { body }) => {
  if (body.requests && body.title)
    throw badRequest('A bulk request takes either requests, or the fields of one request')
  const requests = body.requests ?? [validate(newRequest, body, 'body')]
  const recipients = accountsInReach(context, body.clientIds)
  const titles = requests.map(({ title }) => foldText(title))
  if (recipients.length * titles.length > DOCUMENT_LIMITS.bulkRequests) {
    throw badRequest(`A bulk request makes at most ${DOCUMENT_LIMITS.bulkRequests} requests`)
  }
  const twice = requests.find(({ title }, index) => titles.indexOf(foldText(title)) !== index)
  if (twice) throw badRequest(`'${twice.title}' is listed twice`)
  refuseRepeats(context.db, body.clientIds, titles)
  return { documentIds: openRequests(context, recipients, requests, body.sendNotifications) }
}
