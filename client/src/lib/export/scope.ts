import { formatDate, formatMonth } from '../format'
import { joined } from '../labels'

type Maybe<Value> = Value | null | undefined

/** What a table is about. Whatever leaves the portal says so, since it travels without the page's controls. */
export interface Scope {
  account?: { name: string; mandateCode: Maybe<string> }
  /** A fund or a document. */
  subject?: string
  book?: string
  /** Months or dates, both included. */
  period?: { from: Maybe<string>; to: Maybe<string> }
  /** By the label of their control. An empty one is not in force. */
  filters?: Record<string, Maybe<string>>
  currency?: string
  /** The date of the figures. */
  asOf?: Maybe<string>
  /** Today, which is also the date of a list that has no other. */
  madeOn?: string
}

export type Detail = [label: string, value: string]

const MAX_NAME_PART = 52

const inWords = (date: string): string => (date.length === 'YYYY-MM'.length ? formatMonth(date) : formatDate(date))

export function describePeriod({ period }: Scope, write = inWords): string {
  const [from, to] = [period?.from && write(period.from), period?.to && write(period.to)]
  if (from && to) return from === to ? from : `${from} to ${to}`
  return joined([from && `From ${from}`, to && `Up to ${to}`])
}

const filtersInForce = ({ filters = {} }: Scope): Detail[] =>
  Object.entries(filters).flatMap(([label, value]): Detail[] => (value ? [[label, value]] : []))

/** For paper dates are in words. In a file they stay in ISO form, which sorts and which spreadsheets read. */
export function detailsOf(scope: Scope, medium: 'paper' | 'file'): Detail[] {
  const write = medium === 'paper' ? inWords : String
  const { account, subject, book, filters, currency, asOf, madeOn } = scope
  const chosen = filtersInForce(scope).map(([label, value]) => `${label} = ${value}`)
  return filtersInForce({
    filters: {
      Account: account && joined([account.name, account.mandateCode && `(${account.mandateCode})`], ' '),
      Subject: subject,
      Book: book,
      Period: describePeriod(scope, write),
      Filters: filters && (chosen.join('; ') || 'None'),
      'Amounts in': currency,
      'As of': asOf && write(asOf),
      [medium === 'paper' ? 'Printed on' : 'Exported on']: madeOn && write(madeOn),
    },
  })
}

/** Without an extension, and without what a file system refuses. */
export function fileNameOf(title: string, scope: Scope): string {
  const { account, subject, book, asOf, madeOn } = scope
  const filters = filtersInForce(scope).map(([, value]) => value)
  const parts = [title, subject, account?.mandateCode ?? account?.name, book, describePeriod(scope, String), ...filters]
  return joined([...parts.map((part) => [...(part ?? '')].slice(0, MAX_NAME_PART).join('')), asOf ?? madeOn], ' ')
    .replace(/[\\/:*?"<>|\p{C}\s]+/gu, ' ')
    .trim()
}
