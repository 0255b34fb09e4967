import { eq } from 'drizzle-orm'
import * as z from 'zod'
import { api } from '~contract'
import { readEndpointReply } from '~shared/reading/reply'
import { type User, users } from '~db/schema/people'
import { ACCOUNT_IDS, COMPANY_DOMAIN } from '~seeds/personas'
import { standingWith } from '~fake/access/standing'
import type { Sandbox } from '~workbench/sandboxes/sandbox'
import { type HarCall, jsonOf } from './entry'
import { accountOf } from './page'

const [text, flag] = [z.string().optional().catch(undefined), z.boolean().catch(false)]
const recordedUser = z.object({ userId: text, email: text, isAdmin: flag, isContributor: flag, isAltis: flag })
type RecordedUser = z.output<typeof recordedUser>
const recordedAccounts = z.array(z.object({ id: z.string() })).catch([])

/** Who plays the recorded user, and which seeded ids stand in for recorded ones. */
export interface Cast {
  as: string
  standIns: Record<string, string>
}

function lastReply(calls: HarCall[], name: keyof typeof api): unknown {
  const call = calls.findLast(({ endpoint, status }) => endpoint.name === name && status === 200)
  return call && readEndpointReply(call.endpoint, jsonOf(call)).value
}

/** The user itself if it is a seeded one, or else the persona with the same rights. */
function personaFor(sandbox: Sandbox, user: RecordedUser, calls: HarCall[]): User {
  const same = sandbox.db
    .select()
    .from(users)
    .where(eq(users.email, user.email ?? ''))
    .get()
  if (same?.enabled) return same
  const didAs = (kind: string): boolean =>
    !user.userId && calls.some(({ endpoint, status }) => endpoint.access.kind === kind && status === 200)
  if (user.isAdmin || didAs('admin') || didAs('staff')) return sandbox.userNamed(`admin@${COMPANY_DOMAIN}`)
  if (user.isContributor) return sandbox.userNamed(`contributor@${COMPANY_DOMAIN}`)
  return sandbox.userNamed(user.isAltis || didAs('altis') ? 'altis@wholesale.example' : 'client@pension.example')
}

export function castFor(sandbox: Sandbox, calls: HarCall[], as: string | undefined): Cast {
  const user = recordedUser.parse(lastReply(calls, 'getUserDetails') ?? {})
  const persona = as ? sandbox.userNamed(as) : personaFor(sandbox, user, calls)
  const reaches = (id: string): boolean => Boolean(standingWith(sandbox.db, persona, id))
  const ownAccount = Object.values(ACCOUNT_IDS).find(reaches)
  const listed = [api.listOwnAccounts, api.listSelectableAccounts].flatMap(({ name }) =>
    recordedAccounts.parse(lastReply(calls, name)),
  )
  // The account of the last page comes first, since a reply that names no account is given its id.
  const accounts = new Set([...calls.flatMap((call) => accountOf(call) ?? []).reverse(), ...listed.map(({ id }) => id)])
  const pairs: (readonly [string, string])[] = [...accounts].flatMap((id) =>
    ownAccount && !reaches(id) ? [[id, ownAccount] as const] : [],
  )
  if (user.userId && user.userId !== persona.id) pairs.push([user.userId, persona.id])
  return { as: persona.email, standIns: Object.fromEntries(pairs) }
}
