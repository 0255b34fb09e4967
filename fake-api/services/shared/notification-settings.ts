import { eq, sql } from 'drizzle-orm'
import type { Db } from '~db/database'
import { preparedOnce } from '~db/queries'
import { notificationSettings } from '~db/schema/people'

export type NotificationSettings = Omit<typeof notificationSettings.$inferSelect, 'userId'>

const ALL_ON: NotificationSettings = {
  instantUpdates: true,
  monthlyUpdates: true,
  documentNotifications: true,
  fundNotifications: true,
  fundFactsheets: true,
  fundCommentaries: true,
  fundReports: true,
  fundLegalDocuments: true,
}

const settingsOfUser = preparedOnce((db) =>
  db
    .select()
    .from(notificationSettings)
    .where(eq(notificationSettings.userId, sql.placeholder('userId')))
    .prepare(),
)

export function notificationSettingsOf(db: Db, userId: string): NotificationSettings {
  return settingsOfUser(db).get({ userId }) ?? ALL_ON
}
