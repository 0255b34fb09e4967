import * as z from 'zod'
import type { DocumentSummary } from '~contract/documents'
import { serverDay } from '~portal/api/server-day'
import { serverNow, session } from '~portal/api/session'
import { readStored } from '~portal/lib/stored'

// A publication date has no time, and may be set in the past. So a visit is kept as the documents that it found.

const PAUSE_THAT_ENDS_A_VISIT_MS = 3_600_000
export const NEW_ON_A_FIRST_VISIT_DAYS = 7

/** The newest documents, and how far back they go. */
const found = z.object({ ids: z.array(z.string()), since: z.string() })
type Found = z.output<typeof found>

const visit = z.object({ signedInAt: z.number().optional(), at: z.number(), found, before: found.optional() })

const storageKey = (clientId: string): string => `client-portal.last-visit.${session.get()?.claims.sub}.${clientId}`

/** What the visit before this one found. A visit lasts through reloads, until the next sign-in or a long pause. */
export function lastVisit(clientId: string): Found | undefined {
  const stored = readStored(localStorage, storageKey(clientId), visit)
  if (!stored) return undefined
  const isThisVisit =
    stored.signedInAt === session.get()?.claims.auth_time &&
    Math.abs(serverNow() - stored.at) < PAUSE_THAT_ENDS_A_VISIT_MS
  return isThisVisit ? stored.before : stored.found
}

/** Staff are also sent what is scheduled. */
const isOut = ({ publicationDate }: DocumentSummary): boolean => !publicationDate || publicationDate <= serverDay()

export function recordVisit(clientId: string, newest: DocumentSummary[], hasOlder: boolean): void {
  const current: z.output<typeof visit> = {
    signedInAt: session.get()?.claims.auth_time,
    at: serverNow(),
    found: {
      ids: newest.filter(isOut).map(({ documentId }) => documentId),
      since: (hasOlder && newest.at(-1)?.publicationDate) || '',
    },
    before: lastVisit(clientId),
  }
  localStorage.setItem(storageKey(clientId), JSON.stringify(current))
}

export function isNewSince(last: Found | undefined, document: DocumentSummary): boolean {
  const { ids, since } = last ?? { ids: [] as string[], since: serverDay(1 - NEW_ON_A_FIRST_VISIT_DAYS) }
  return isOut(document) && !ids.includes(document.documentId) && (document.publicationDate ?? '') >= since
}
