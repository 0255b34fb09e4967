import { didYouMean } from '~shared/similar-name'
import type { Db } from '~db/database'
import { users } from '~db/schema/people'
import { badRequest } from '~fake/world/errors'
import { ENDPOINT_NAMES } from '~workbench/protocol/known-endpoints'
import type { NewFault } from '~workbench/protocol/schemas'

export function checkEndpoint(name: string, where: string, endpoints = ENDPOINT_NAMES): void {
  if (endpoints.includes(name)) return
  const advice = didYouMean(name, endpoints) ?? 'GET /endpoints lists them.'
  throw badRequest(`${where}: There is no endpoint '${name}'. ${advice}`)
}

export function checkUser(db: Db, email: string, where: string): void {
  const known = db
    .select({ email: users.email })
    .from(users)
    .all()
    .map((user) => user.email)
  if (!known.includes(email))
    throw badRequest(`${where}: There is no user ${email}. ${didYouMean(email, known) ?? 'Make that user first.'}`)
}

/** A misspelt name would give a fault that never fires, or a filter that finds nothing. */
export function checkMatch(db: Db, { endpoint, except = [], email }: NewFault['match'], where: string): void {
  if (endpoint !== undefined) checkEndpoint(endpoint, `${where}endpoint`)
  for (const name of except) checkEndpoint(name, `${where}except`)
  if (email !== undefined) checkUser(db, email, `${where}email`)
}
