import { endpoints } from '~contract'
import type { SandboxClient } from '~workbench/protocol/client'
import type { JournalSummary } from '~workbench/protocol/schemas'
import { leadsToStorage } from '~workbench/traffic/journal/storage-calls'

export const WRITES: string[] = endpoints.filter(({ reads }) => !reads).map(({ name }) => name)

const SAVES = new Set<string>(
  endpoints
    .filter(({ name, reads, access }) => !reads && access.kind !== 'public' && !leadsToStorage(name, 200))
    .map(({ name }) => name),
)

/** A write that stores or mails what the user asked for, unlike one that only gives a link to storage. */
export const isSave = (endpoint = ''): boolean => SAVES.has(endpoint)

/** A save, or a write of the user pool, whose calls are named in capitals. */
export const isWrite = (endpoint = ''): boolean =>
  isSave(endpoint) || /^(?!Get|List|Head|P[a-z]+Object)[A-Z]/.test(endpoint)

/** Any step may renew the user's tokens. */
export const isSignIn = (endpoint = ''): boolean => /Auth|Token$/.test(endpoint)

/** It moves a file, or leads to one, and brings nothing that a page shows as data. */
export const isStorage = (endpoint = ''): boolean => leadsToStorage(endpoint, 200) || endpoint.endsWith('Object')

export interface Sent extends JournalSummary {
  url: string
  body?: string
  /** The same for two calls that ask for the same. */
  content: string
}

/** The writes among some calls, with what they sent. */
export function writesIn(calls: JournalSummary[], sandbox: SandboxClient): Promise<Sent[]> {
  const writes = calls.filter(({ endpoint }) => isWrite(endpoint))
  return Promise.all(
    writes.map(async (call) => {
      const { url, request } = await sandbox.operations.call('getJournalEntry', { entryId: call.id })
      return {
        ...call,
        url,
        body: request.body,
        content: JSON.stringify([call.email, call.endpoint, url, request.body]),
      }
    }),
  )
}

/** Whether its handler ran and accepted it, whatever became of the reply. */
export function isCommitted({ status, fault, wasLeftWaiting }: JournalSummary): boolean {
  const effect = fault?.effect
  if (effect?.kind === 'reply' || effect?.kind === 'hang') return false
  if (effect?.kind === 'fail-after-commit') return status === (effect.status ?? 500)
  // The journal keeps no status of a reply that nobody got.
  if (status === 0 && (effect?.kind === 'hold' || effect?.kind === 'delay'))
    return effect.at !== 'request' || wasLeftWaiting === true
  return status >= 200 && status < 300
}

export const isFailedRead = ({ endpoint, fault }: JournalSummary): boolean =>
  !isWrite(endpoint) &&
  !isStorage(endpoint) &&
  ['status', 'drop', 'malformed', 'hang'].includes(fault?.effect.kind ?? '')
