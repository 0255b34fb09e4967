import { and, eq, lt, sql } from 'drizzle-orm'
import { FUND_DOCUMENT_TYPES, type FundDocumentType } from '~contract/funds'
import { addresses } from '~shared/paths'
import type { Db } from '~db/database'
import { latestEditionDate, MONTHS_BETWEEN_EDITIONS } from '~db/domain/fund-editions'
import { inJsonList, preparedOnce } from '~db/queries'
import { files } from '~db/schema/files'
import { fundDocuments, fundFavourites, myFunds, shareClasses } from '~db/schema/funds'
import { accounts } from '~db/schema/people'
import type { PublicContext } from '~fake/world/context'
import { clientUsersOf, mailUser, paragraphs } from '../shared/client-mail'
import { type NotificationSettings, notificationSettingsOf } from '../shared/notification-settings'

const SETTING_OF: Record<FundDocumentType, keyof NotificationSettings> = {
  'FACT SHEET': 'fundFactsheets',
  'STRATEGY BRIEF': 'fundFactsheets',
  COMMENTARY: 'fundCommentaries',
  'ANNUAL REPORT': 'fundReports',
  PCR: 'fundReports',
  PD: 'fundReports',
  PROSPECTUS: 'fundLegalDocuments',
  KIID: 'fundLegalDocuments',
  PRIIPSKID: 'fundLegalDocuments',
  PCD: 'fundLegalDocuments',
  WD: 'fundLegalDocuments',
}

/** Returns whether a new edition of this type was due. */
function renew(db: Db, type: FundDocumentType, today: string): boolean {
  const date = latestEditionDate(type, today)
  const monthsPassed = sql`round((julianday(${date}) - julianday(${fundDocuments.publicationDate})) * 12 / 365.25)`
  const { changes } = db
    .update(fundDocuments)
    .set({
      publicationDate: date,
      totalCount: sql`${fundDocuments.totalCount} + ${monthsPassed} / ${MONTHS_BETWEEN_EDITIONS[type]}`,
    })
    .where(and(eq(fundDocuments.documentType, type), lt(fundDocuments.publicationDate, date)))
    .run()
  return changes > 0
}

/** Those in My funds or on the user's watchlist. */
const followedFunds = preparedOnce((db) => {
  const accountId = sql.placeholder('accountId')
  const held = db.select({ isin: myFunds.isin }).from(myFunds).where(eq(myFunds.accountId, accountId))
  const watched = db
    .select({ isin: fundFavourites.isin })
    .from(fundFavourites)
    .where(and(eq(fundFavourites.accountId, accountId), eq(fundFavourites.userId, sql.placeholder('userId'))))
  return db
    .select({ isin: shareClasses.isin })
    .from(shareClasses)
    .where(sql`${shareClasses.isin} in ${held.union(watched)}`)
    .orderBy(shareClasses.searchText)
    .prepare()
})

const documentNames = preparedOnce((db) =>
  db
    .select({ names: sql<string | null>`group_concat(${files.name}, char(10) order by ${files.name})` })
    .from(shareClasses)
    .innerJoin(fundDocuments, eq(fundDocuments.subFundUPI, shareClasses.subFundUPI))
    .innerJoin(files, eq(files.id, fundDocuments.fileId))
    .where(
      and(
        eq(shareClasses.isin, sql.placeholder('isin')),
        eq(shareClasses.isin, sql`coalesce(${fundDocuments.isin}, ${shareClasses.isin})`),
        inJsonList(fundDocuments.documentType, sql.placeholder('types')),
      ),
    )
    .prepare(),
)

/** Lists a fund's documents of some types. Many users follow one fund, so each list is made once. */
function documentLister(db: Db): (isin: string, types: FundDocumentType[]) => string {
  const lists = new Map<string, string>()
  return (isin, types) => {
    const key = [isin, ...types].join()
    const list = lists.get(key) ?? documentNames(db).get({ isin, types: JSON.stringify(types) })?.names ?? ''
    lists.set(key, list)
    return list
  }
}

/** Brings the fund documents up to today, and sends each user one mail for each account. */
export function publishFundEditions(context: PublicContext): void {
  const { db, clock, portalLink } = context
  const listDocuments = documentLister(db)
  const renewed = FUND_DOCUMENT_TYPES.filter((type) => renew(db, type, clock.today()))
  for (const { id, name } of db.select().from(accounts).orderBy(accounts.id).all()) {
    for (const { user } of clientUsersOf(db, id, ['FUNDS_FAVORITES'])) {
      const settings = notificationSettingsOf(db, user.id)
      const wanted = renewed.filter((type) => settings.fundNotifications && settings[SETTING_OF[type]])
      const news = followedFunds(db)
        .all({ accountId: id, userId: user.id })
        .flatMap(({ isin }) => {
          const list = listDocuments(isin, wanted)
          return list ? [`${list}\n${portalLink(addresses.fund(id, isin, 'my-funds'))}`] : []
        })
      if (news.length === 0) continue
      const body = paragraphs(`There are new documents of the funds that you follow for ${name}:`, ...news)
      mailUser(context, user, 'New fund documents', body)
    }
  }
}
