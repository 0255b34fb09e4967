// What each builder takes and gives. The console and the package's types use it too, so it knows no database.
import * as z from 'zod'
import { accountFields } from '~contract/account-fields'
import { calendarDate, externalRole, region } from '~contract/common'
import { DOCUMENT_LIMITS, documentFields } from '~contract/document-management'
import { DOCUMENT_STATES, IMPORTANCES } from '~contract/documents'
import { TRANSACTION_TYPES, type TransactionType } from '~contract/portfolio/transactions'
import { textOfAtMost } from '~contract/text-length'
import { WIDGET_CODES } from '~contract/widgets'
import { readMoment } from '~shared/reading/dates'
import { ACCOUNT_TYPES } from '../institutions'

/** The most of each kind that one list of changes makes. An account is hundreds of rows, and a fund twenty. */
export const MOST_MADE = {
  account: 500,
  user: 20_000,
  document: 20_000,
  request: 20_000,
  fund: 2000,
  transaction: 20_000,
} as const
export type Kind = keyof typeof MOST_MADE
export const KINDS = Object.keys(MOST_MADE) as Kind[]

const ID = /^[A-Za-z0-9](?:[\w-]|\{n\}){0,59}$/
const EMAIL = /^[^\s@]+@[^\s@]+\.[^\s@.]+$/
const RELATIVE_DATE = /^\{\s*today\s*([+-]\s*\d{1,5}\s*)?\}$/i

const id = z
  .string()
  .trim()
  .regex(ID, 'Expected up to 60 letters, digits and hyphens')
  .describe('Its id, so that a page or a later change can name it')
const name = textOfAtMost(120)
  .min(1, 'Expected a name')
  .regex(/^\P{Cc}*$/u, 'Leave out control characters')
const accountId = z.string().trim().min(1).max(200)
const accountIds = z.union(
  [accountId, z.array(accountId).max(1000)],
  'Expected the id of an account, or a list of them',
)
const day = z
  .string()
  .trim()
  .overwrite((text) => readMoment(text)?.day ?? text)
  .refine(
    (text) => RELATIVE_DATE.test(text) || calendarDate.safeParse(text).success,
    "Expected a date that exists and reads in one way only, such as 2027-03-01, 1 Mar 2027 or '{today+3}'",
  )
  .meta({ examples: ['{today}', '{today-30}'] })
export const emailAddress = z.string().trim().toLowerCase().max(320).regex(EMAIL, 'Expected an e-mail address')
const money = z.int().min(-1e13).max(1e13)
const category = z.string().trim().max(200).describe("A category's name or id")
const flag = z.boolean()

const account = z.strictObject({
  id,
  name: accountFields.shape.name,
  accountType: z.enum(ACCOUNT_TYPES).describe('Pension fund, unless given. A wholesale account has no portfolio.'),
  region: region.describe('NL, unless given'),
  country: accountFields.shape.country,
  mandateCode: accountFields.shape.mandateCode,
  widgets: z.array(z.enum(WIDGET_CODES)).describe('Those of its type, unless given'),
  historyMonths: z.int().min(0).max(120).describe('Months of figures: 12, unless given. 0 is no portfolio.'),
  process: z.enum(['onboarding', 'transition', 'other']).describe('Starts a process of this type'),
})

const user = z.strictObject({
  email: emailAddress,
  givenName: name,
  familyName: name,
  jobTitle: name,
  accountId: accountIds.describe('One account or several: acc-1001 for a client, unless given. [] is none.'),
  role: externalRole,
  isAdmin: flag,
  isContributor: flag,
  isAltis: flag,
  regions: z.array(region).describe('Where staff work: everywhere, unless given'),
  enabled: flag,
  passwordAgeDays: z.int().min(0).max(10_000).describe('Over 90, the password has expired'),
  mustChoosePassword: flag,
})

const document = z.strictObject({
  id,
  title: documentFields.title,
  description: textOfAtMost(DOCUMENT_LIMITS.description),
  accountId: accountIds.describe('acc-1001, unless given. A list makes it a general document for those accounts.'),
  category,
  format: z.enum(['pdf', 'xlsx']),
  importance: z.enum(IMPORTANCES),
  isUrgent: flag,
  isSensitive: flag,
  publicationDate: day.describe('YYYY-MM-DD, or such as {today-30}'),
  expirationDate: day.describe('YYYY-MM-DD, or such as {today+3}'),
})

const request = z.strictObject({
  id,
  title: documentFields.title,
  accountId: accountId.describe('acc-1001, unless given'),
  state: z.enum(DOCUMENT_STATES).describe('Each state comes with the revisions and files that lead to it'),
  category,
  descriptionWhatAndHow: documentFields.descriptionWhatAndHow,
  descriptionWhy: textOfAtMost(DOCUMENT_LIMITS.description),
  isUrgent: flag,
  isSensitive: flag,
})

const fund = z.strictObject({
  isin: z
    .string()
    .trim()
    .toUpperCase()
    .regex(/^[A-Z]{2}[A-Z0-9]{9}\d$/, 'Expected an ISIN such as LU7000000017')
    .describe('Of its first share class, so that a page or a later change can name it'),
  name,
  accountId: accountIds.describe('Adds it to My funds of these accounts'),
  assetClass: z.enum(['Equity', 'Fixed income', 'Multi-asset', 'Alternatives']),
  sfdrArticle: z.literal([6, 8, 9]),
  ageInMonths: z.int().min(1).max(600).describe('Complete months since its launch: 72, unless given'),
  shareClasses: z.int().min(1).max(5).describe('1, unless given'),
})

const transaction = z.strictObject({
  accountId: accountId.describe('acc-1001, unless given'),
  type: z.enum(TRANSACTION_TYPES).describe('A mix, unless given'),
  tradeDate: day.describe('Within the closed months: the last twelve, unless given'),
  settlementDate: day.describe('Of a trade'),
  isin: z.string().trim().toUpperCase().max(12).describe('Of a security that the account holds, unless given'),
  quantity: z.int().min(1).max(1e10),
  price: money.min(1).describe("Of one unit, in cents of the security's currency"),
  costs: money.min(0).describe('Of a trade, in cents'),
  amount: money.describe('Of a contribution, a withdrawal or a fee, in cents'),
})

export const BUILDER_VALUES = {
  account: account.partial(),
  user: user.partial(),
  document: document.partial(),
  request: request.partial(),
  fund: fund.partial(),
  transaction: transaction.partial(),
}
export type Values = { [Name in Kind]: z.output<(typeof BUILDER_VALUES)[Name]> }

/** What a test needs to find the thing again. */
export interface Made {
  account: { id: string; name: string; mandateCode: string }
  user: { id: string; email: string; name: string; password: string }
  document: { id: string; title: string; fileName: string }
  request: { id: string; title: string }
  /** The id is the ISIN of its first share class. */
  fund: { id: string; name: string; isins: string[] }
  /** The id is the reference that the portal shows. */
  transaction: { id: string; type: TransactionType; tradeDate: string; amount: number }
}
