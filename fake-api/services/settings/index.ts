import { eq } from 'drizzle-orm'
import type { settingsApi } from '~contract/settings'
import { memberships, notificationSettings, users } from '~db/schema/people'
import { recordActivity } from '~fake/world/activity'
import type { Context, Handlers } from '~fake/world/context'
import { found } from '~fake/world/errors'
import { uploadedImage } from '../shared/images'
import { fullName } from '~db/domain/names'
import { roleOf } from '../administration/memberships'
import { type NotificationSettings, notificationSettingsOf } from '../shared/notification-settings'

function readSettings({ db }: Context, { body }: { body: { userId: string } }): NotificationSettings {
  return notificationSettingsOf(db, body.userId)
}

function switchSetting(
  { db }: Context,
  { body }: { body: { userId: string; type: keyof NotificationSettings; value: boolean } },
): object {
  const change = { [body.type]: body.value }
  db.insert(notificationSettings)
    .values({ userId: body.userId, ...change })
    .onConflictDoUpdate({ target: notificationSettings.userId, set: change })
    .run()
  return {}
}

export const settingsHandlers: Handlers<typeof settingsApi> = {
  getAvatar: ({ db }, { body }) =>
    found(db.select({ avatar: users.avatar }).from(users).where(eq(users.id, body.userId)).get(), 'User'),

  setAvatar(context, { body }) {
    const { db, caller } = context
    const avatar = uploadedImage(context, body)
    const user = db.update(users).set({ avatar }).where(eq(users.id, body.userId)).returning().get()
    if (user.id === caller.id) return {}
    const description = `${avatar ? 'Changed' : 'Removed'} the picture of ${fullName(user)}`
    for (const { accountId } of db.select().from(memberships).where(eq(memberships.userId, user.id)).all())
      recordActivity(context, accountId, 'STAFF_CHANGE', description)
    return {}
  },

  getAccountUser: ({ db, caller, account }) => ({
    userId: caller.id,
    username: caller.email,
    contactName: fullName(caller),
    externalRole: roleOf(db, caller.id, account.id) ?? null,
  }),

  getNotifications: readSettings,
  setNotification: switchSetting,
  getFundNotifications: readSettings,
  setFundNotification: switchSetting,
}
