import { and, desc, eq, gte, inArray, isNotNull, lte } from 'drizzle-orm'
import { addDays, SECOND_MS } from '~db/domain/dates'
import { insertAll } from '~db/queries'
import { documentRecipients, documents, revisions } from '~db/schema/documents'
import { type Account, accounts, activity, memberships, type User, users } from '~db/schema/people'
import type { SeedContext } from '../context'
import { COMPANY_DOMAIN, personaId } from '../personas'

type Entry = typeof activity.$inferInsert
type Member = { user: User; role: string }

const HISTORY_DAYS = 90
const MINUTE_MS = 60 * SECOND_MS

const minutesAfter = (instant: string, minutes: number): string =>
  new Date(Date.parse(instant) + minutes * MINUTE_MS).toISOString()
const nameOf = ({ givenName, familyName }: User): string => `${givenName} ${familyName}`
const inOfficeHours = ({ faker }: SeedContext, day: string): string =>
  minutesAfter(day.slice(0, 10), faker.number.int({ min: 8 * 60, max: 16 * 60 }))

function entry(account: Account, user: User, kind: Entry['kind'], description: string, occurredAt: string): Entry {
  return { accountId: account.id, userName: nameOf(user), userEmail: user.email, kind, description, occurredAt }
}

/** Sign-ins, newest first, some with the download of a document that the user could see that day. */
function visits(context: SeedContext, account: Account, members: Member[]): Entry[] {
  const { db, faker, today } = context
  const since = [addDays(today, -HISTORY_DAYS), addDays(account.createdAt, 1)].sort().at(-1) ?? today
  const published = db
    .select({ title: documents.title, on: documents.publicationDate })
    .from(documentRecipients)
    .innerJoin(documents, eq(documents.id, documentRecipients.documentId))
    .where(
      and(
        eq(documentRecipients.accountId, account.id),
        eq(documents.type, 'DOCUMENT'),
        gte(documents.publicationDate, addDays(since, -31)),
        lte(documents.publicationDate, today),
      ),
    )
    .orderBy(desc(documents.publicationDate), documents.id)
    .all()
  return members.flatMap(({ user, role }) => {
    const entries: Entry[] = []
    let at = user.enabled ? user.lastSignInAt : null
    while (at && at >= since) {
      const day = at.slice(0, 10)
      entries.push(entry(account, user, 'SIGN_IN', 'Signed in', at))
      const recent = published.filter(({ on }) => on <= day).slice(0, 6)
      if (role === 'General' && recent.length > 0 && faker.datatype.boolean(0.6)) {
        const { title } = faker.helpers.arrayElement(recent)
        entries.push(
          entry(
            account,
            user,
            'DOWNLOAD',
            `Downloaded '${title}'`,
            minutesAfter(at, faker.number.int({ min: 1, max: 9 })),
          ),
        )
      }
      at = inOfficeHours(context, addDays(day, -faker.number.int({ min: 5, max: 30 })))
    }
    return entries
  })
}

function submissions(context: SeedContext, account: Account, members: Member[]): Entry[] {
  const submitter = members.find(({ user, role }) => role === 'General' && user.enabled && !user.isInternal)?.user
  if (!submitter) return []
  const ofAccount = context.db.select({ id: documents.id }).from(documents).where(eq(documents.clientId, account.id))
  // The history of each request names the same person as the log.
  context.db
    .update(revisions)
    .set({ submittedBy: nameOf(submitter) })
    .where(and(inArray(revisions.documentId, ofAccount), isNotNull(revisions.submittedAt)))
    .run()
  return context.db
    .select({ title: documents.title, at: revisions.submittedAt })
    .from(documents)
    .innerJoin(revisions, eq(revisions.documentId, documents.id))
    .where(and(eq(documents.clientId, account.id), isNotNull(revisions.submittedAt)))
    .orderBy(revisions.id)
    .all()
    .flatMap(({ title, at }) => (at ? entry(account, submitter, 'SUBMISSION', `Submitted '${title}'`, at) : []))
}

function setUp(account: Account, members: Member[], admin: User): Entry[] {
  const openedAt = account.createdAt
  return [
    entry(account, admin, 'STAFF_CHANGE', 'Created the account', openedAt),
    ...members.map(({ user, role }, index) => {
      const addedAt = user.createdAt > openedAt ? minutesAfter(user.createdAt, 10 * 60) : openedAt
      return entry(
        account,
        admin,
        'STAFF_CHANGE',
        `Added ${nameOf(user)} in the ${role} role`,
        minutesAfter(addedAt, index + 1),
      )
    }),
  ]
}

/** A log that agrees with the seeded users, documents and submissions. */
export function seedActivity(context: SeedContext): void {
  const { db } = context
  // Users are seeded with the day of their last sign-in. The log needs its time too.
  for (const { id, lastSignInAt } of db.select().from(users).orderBy(users.id).all()) {
    if (lastSignInAt)
      db.update(users)
        .set({ lastSignInAt: inOfficeHours(context, lastSignInAt) })
        .where(eq(users.id, id))
        .run()
  }
  const admin = db
    .select()
    .from(users)
    .where(eq(users.id, personaId(`admin@${COMPANY_DOMAIN}`)))
    .get()
  if (!admin) throw new Error('The users must be seeded before their activity')
  const links = db
    .select({ user: users, role: memberships.role, accountId: memberships.accountId })
    .from(memberships)
    .innerJoin(users, eq(users.id, memberships.userId))
    .orderBy(users.id)
    .all()
  const entries = db
    .select()
    .from(accounts)
    .orderBy(accounts.id)
    .all()
    .flatMap((account) => {
      const members = links.filter(({ accountId }) => accountId === account.id)
      return [
        ...setUp(account, members, admin),
        ...visits(context, account, members),
        ...submissions(context, account, members),
      ]
    })
  insertAll(db, activity, entries)
}
