import { didYouMean } from '~shared/similar-name'
import type { Db } from '~db/database'
import { users } from '~db/schema/people'
import { badRequest } from '~fake/world/errors'

interface Names {
  endpoint?: string
  except?: string[]
  email?: string
}

export function checkEndpoint(endpoints: Set<string>, name: string, where: string): void {
  if (endpoints.has(name)) return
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
export function checkMatch(db: Db, endpoints: Set<string>, { endpoint, except = [], email }: Names, where = ''): void {
  if (endpoint !== undefined) checkEndpoint(endpoints, endpoint, `${where}endpoint`)
  for (const name of except) checkEndpoint(endpoints, name, `${where}except`)
  if (email !== undefined) checkUser(db, email, `${where}email`)
}
