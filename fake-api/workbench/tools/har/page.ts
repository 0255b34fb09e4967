import type { api } from '~contract'
import { type WidgetCode, WIDGETS } from '~contract/widgets'
import { addresses, PATHS } from '~shared/paths'
import { widgetLink } from '~shared/widgets'
import { accountIdsIn } from '~fake/access/named-account'
import { portalPath } from '~workbench/protocol/schemas'
import { redactText } from '~workbench/traffic/journal/redact'
import { MENU_CALLS } from '../page-states/pages'
import type { HarCall } from './entry'

// A HAR names the page that was loaded, but not those that the user went to from there, since the portal changes pages
// without loading one, and sends no path in its Referer. Those are told by the calls that they make.

/** An address of the portal, and when the browser was there. */
export interface Sighting {
  path: string
  atMs: number
}

/** A page makes its calls within this time of each other. */
const PAUSE_MS = 1500
/** Only the dashboard asks for so many widgets at once. */
const DASHBOARD_WIDGETS = 3

const firstSegment = (path: string): string | undefined => path.split(/[/?]/)[1]
const ON_THE_WAY: string[] = [
  'root',
  'notFound',
  'login',
  'singleSignOn',
  'forgotPassword',
  'resetPassword',
  'download',
]
const PAGE_SEGMENTS = new Set([
  ...Object.entries(PATHS).flatMap(([name, path]) => (ON_THE_WAY.includes(name) ? [] : firstSegment(path))),
  ...Object.values(WIDGETS).map(({ segment }) => segment),
])

export function sightingOf(address: string | undefined, atMs: number): Sighting | undefined {
  if (!address || !URL.canParse(address)) return undefined
  const { pathname, search } = new URL(address)
  const path = portalPath.safeParse(redactText(pathname + search)).data
  return path && PAGE_SEGMENTS.has(firstSegment(path)) ? { path, atMs } : undefined
}

export function accountOf({ match: { query, body } }: HarCall): string | undefined {
  return [...accountIdsIn({ query, body: body ?? {} })].find((id) => typeof id === 'string')
}

type PageOf = (account: string | undefined, fields: Record<string, string>) => string | undefined

/** Calls that tell their page, the most telling first. */
const TELLING: Partial<Record<keyof typeof api, PageOf>> = {
  getDocumentDetails: (account, { documentId = '' }) =>
    account ? addresses.document(documentId, account) : addresses.documentInfo(documentId),
  getFundDetails: (account, { id = '' }) => account && addresses.fund(account, id, 'my-funds'),
  getUser: (_account, { userId = '' }) => addresses.user(userId),
  listAccountUsers: (account) => account && addresses.portalAccount(account),
  listAccountWidgets: (account) => account && addresses.portalAccount(account),
  listUserActions: (account) => account && addresses.portalAccount(account),
  listSalesforceAccounts: () => addresses.addPortalAccount,
  getAccountUser: (account) => account && addresses.accountSettings(account),
  getNotifications: (account) => (account ? addresses.accountNotifications(account) : addresses.staffNotifications),
  listPreferenceCategories: (account) => addresses.preferences(account),
}

/** For staff, outside any account. */
const STAFF_LISTS: Partial<Record<keyof typeof api, string>> = {
  listDocuments: addresses.documentManagement,
  listUsers: addresses.userManagement,
  listManagedAccounts: addresses.portalAccounts,
}

function widgetOf({ endpoint: { access, name } }: HarCall): WidgetCode | undefined {
  if (name === 'getWholesaleMasterlist') return 'WHOLESALE_MASTERLIST'
  // Only the menu needs this count.
  return access.kind === 'member' && name !== 'getRequestTotal' ? access.widgets?.[0] : undefined
}

const widgetsIn = (calls: HarCall[]): Set<WidgetCode> =>
  new Set(calls.flatMap((call) => (accountOf(call) && widgetOf(call)) || []))

/** An account's first page comes with the menu's calls, which would make it look like the dashboard. */
function widgetsOfPage(calls: HarCall[]): Set<WidgetCode> {
  const own = widgetsIn(calls.filter(({ endpoint }) => !MENU_CALLS.includes(endpoint.name)))
  const mayBeDashboard = !own.has('PROCESS') && calls.some(({ match }) => match.query?.type === 'DOCUMENT_REQUEST')
  const hasMenu = calls.some(({ endpoint }) => endpoint.name === 'getRequestTotal')
  return hasMenu && own.size === 1 && !mayBeDashboard ? own : widgetsIn(calls)
}

function pageThatCalls(calls: HarCall[], lastAccount: string | undefined): string | undefined {
  const last = (name: string): HarCall | undefined => calls.findLast(({ endpoint }) => endpoint.name === name)
  for (const [name, pageOf] of Object.entries(TELLING)) {
    const call = last(name)
    const fields = { ...(call?.match.body as object), ...call?.params }
    if (call)
      return pageOf(
        call.endpoint.access.kind === 'signed-in' || name === 'getNotifications' ? lastAccount : accountOf(call),
        fields,
      )
  }
  const widgets = widgetsOfPage(calls)
  if (lastAccount && widgets.size >= DASHBOARD_WIDGETS) return addresses.dashboard(lastAccount)
  // The process page also lists documents.
  const widget = widgets.has('PROCESS') ? 'PROCESS' : [...widgets].at(-1)
  if (lastAccount && widget) return widgetLink(widget, lastAccount)
  return Object.entries(STAFF_LISTS).find(([name]) => last(name))?.[1]
}

/** The reads, in one group for each page or click. */
function bursts(calls: HarCall[]): HarCall[][] {
  const groups: HarCall[][] = []
  for (const call of calls.filter(({ endpoint }) => endpoint.reads)) {
    const group = groups.at(-1)
    if (group && call.atMs - (group.at(-1)?.atMs ?? 0) < PAUSE_MS) group.push(call)
    else groups.push([call])
  }
  return groups
}

/** Where the user was when the file was saved. */
export function lastPage(calls: HarCall[], sighting: Sighting | undefined): string {
  const account = calls.map(accountOf).findLast(Boolean)
  const since = bursts(calls.filter(({ atMs }) => atMs >= (sighting?.atMs ?? 0)))
  // The first calls after a sighting are that page's own.
  const told = since
    .slice(sighting ? 1 : 0)
    .map((burst) => pageThatCalls(burst, account))
    .findLast(Boolean)
  // An address says more than the calls do, such as a search or a tab.
  const isSamePage = told && sighting && told === sighting.path.split('?')[0]
  return (isSamePage ? undefined : told) ?? sighting?.path ?? (account ? addresses.dashboard(account) : '/')
}
