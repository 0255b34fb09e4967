import { eq } from 'drizzle-orm'
import { type Db, inTransaction } from '~db/database'
import { addDays, startOfDay } from '~db/domain/dates'
import { passwordKey } from '~db/domain/password'
import { credentials } from '~db/schema/identity'
import { PASSWORD_AGE_DAYS, PERSONA_PASSWORD, personaId, PERSONAS } from '~seeds/personas'

/** Gives each password that is still the published one the age that it would have if it had been seeded today. */
export function redateSeededPasswords(db: Db, today: string): void {
  const ages = new Map(PERSONAS.map(({ email, passwordAgeDays }) => [personaId(email), passwordAgeDays]))
  inTransaction(db, () => {
    for (const stored of db.select().from(credentials).all()) {
      const { userId, salt } = stored
      const passwordUpdatedAt = startOfDay(addDays(today, -(ages.get(userId) ?? PASSWORD_AGE_DAYS)))
      const hasAged = stored.passwordUpdatedAt !== null && stored.passwordUpdatedAt < passwordUpdatedAt
      if (hasAged && stored.passwordKey === passwordKey(userId, PERSONA_PASSWORD, salt))
        db.update(credentials).set({ passwordUpdatedAt }).where(eq(credentials.userId, userId)).run()
    }
  })
}
