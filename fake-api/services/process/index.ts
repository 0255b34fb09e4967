import { and, eq, inArray } from 'drizzle-orm'
import type { processApi } from '~contract/process'
import { insertAll } from '~db/queries'
import { type User, users } from '~db/schema/people'
import { dealCaptains, processes, workstreams } from '~db/schema/process'
import type { AccountContext, Handlers } from '~fake/world/context'
import { badRequest, found } from '~fake/world/errors'
import { recordActivity } from '~fake/world/activity'
import { fullName } from '~db/domain/names'
import { captainsOf, findProcess } from './queries'

/** A captain who was disabled after being assigned may stay, so that the rest of the process can still be edited. */
function checkCaptains({ db, account }: AccountContext, userIds: string[]): void {
  const eligible = db
    .select()
    .from(users)
    .where(and(inArray(users.id, userIds), eq(users.isInternal, true), eq(users.enabled, true)))
    .all()
  const allowed = new Set([...eligible, ...captainsOf(db, account.id)].map(({ id }) => id))
  const refused = userIds.find((id) => !allowed.has(id))
  if (refused) throw badRequest(`A deal captain must be an enabled internal user, which ${refused} is not`)
}

/** A deal captain has access to the account, so the log names them. */
function recordCaptains(context: AccountContext, before: User[], after: User[]): void {
  const onlyIn = (some: User[], others: User[]): string[] =>
    some.filter(({ id }) => !others.some((other) => other.id === id)).map(fullName)
  const changes = [
    ...onlyIn(before, after).map((name) => `Removed ${name} as a deal captain`),
    ...onlyIn(after, before).map((name) => `Made ${name} a deal captain`),
  ]
  for (const change of changes) recordActivity(context, context.account.id, 'STAFF_CHANGE', change)
}

export const processHandlers: Handlers<typeof processApi> = {
  getOnboardingTransition({ db, account }, { query }) {
    const process = found(findProcess(db, account.id), 'Process')
    return {
      ...process,
      workstreams: process.workstreams.filter(({ active }) => active || query.activeWorkStreamOnly === 'false'),
      dealCaptains: captainsOf(db, account.id).map((user) => ({
        ...user,
        userId: user.id,
        fullName: fullName(user),
        base64Avatar: user.avatar,
      })),
      updatedDate: process.updatedAt,
    }
  },

  putOnboardingTransition(context, { body }) {
    const { db, clock } = context
    const accountId = context.account.id
    const captainIds = [...new Set(body.dealCaptains)]
    checkCaptains(context, captainIds)
    const earlierCaptains = captainsOf(db, accountId)
    // Its workstreams and captains go with it.
    const replaced = db.delete(processes).where(eq(processes.accountId, accountId)).run().changes > 0
    db.insert(processes)
      .values({ accountId, type: body.type, generalGoal: body.generalGoal, updatedAt: clock.instant() })
      .run()
    insertAll(
      db,
      workstreams,
      body.workstreams.map((workstream) => ({ ...workstream, accountId })),
    )
    insertAll(
      db,
      dealCaptains,
      captainIds.map((userId) => ({ accountId, userId })),
    )
    recordCaptains(context, earlierCaptains, captainsOf(db, accountId))
    recordActivity(context, accountId, 'STAFF_CHANGE', `${replaced ? 'Updated' : 'Created'} the ongoing process`)
    return { message: 'Overview has been updated' }
  },
}
