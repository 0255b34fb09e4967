import { COMPANY_DOMAIN } from '~seeds/personas'
import { pageOf } from '../rules/rule'

export const kindOf = (user: string | undefined): string | undefined =>
  user && (user.endsWith(`@${COMPANY_DOMAIN}`) ? 'staff' : 'client')

export const hasAccount = (place: string): boolean => place.includes(':clientId')

/** A page, with the kinds of record in its address and its tab. A request has other controls than a document. */
export function placeOf(address: string): string {
  const { pathname, searchParams } = new URL(address, 'http://portal')
  const kinds = pathname.match(/(?<=\/)[a-z]+(?=-\d+\b)/g) ?? []
  return [pageOf(pathname), ...kinds, searchParams.get('tab') ?? ''].join(' ')
}

/** The id of the document, fund or user that a page is about. */
export function recordAt(address: string): string | undefined {
  const position = pageOf(address)
    .split('/')
    .findIndex((segment) => segment.startsWith(':') && !hasAccount(segment))
  return address.split(/[/?]/)[position]
}
