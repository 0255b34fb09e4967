import { eq } from 'drizzle-orm'
import type { Db } from '../../../db/database'
import { notificationSettings } from '../../../db/schema/people'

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

export function notificationSettingsOf(db: Db, userId: string): NotificationSettings {
  return db.select().from(notificationSettings).where(eq(notificationSettings.userId, userId)).get() ?? ALL_ON
}
