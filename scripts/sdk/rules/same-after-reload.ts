import type { Data, Line, Screen } from '~workbench/protocol/observer'
import type { JournalSummary } from '~workbench/protocol/schemas'
import { MENU_CALLS } from '~workbench/tools/page-states/pages'
import { type Breach, breach, pageOf, quoted } from './rule'
import { isCommitted, isFailedRead } from './saves'

export type View = Pick<Screen, 'address' | 'hasFailedLoad'> & Data

const missingFrom = (others: Line[], lines: Line[]): string | undefined => {
  const known = new Set(others.map(({ text }) => text))
  return lines.find(({ text }) => !known.has(text))?.text
}

const firstMoved = (before: Line[], after: Line[]): string | undefined =>
  before.length === after.length ? before.find(({ text }, index) => text !== after[index]?.text)?.text : undefined

/**
 * The reads that have failed and have not been made again. The menu and some cards leave out what they could not read,
 * without a word, and the menu never tries again.
 */
export function stillUnread(earlier: (string | undefined)[], calls: JournalSummary[]): (string | undefined)[] {
  const unread = [...earlier]
  for (const { endpoint } of calls.filter(isCommitted))
    if (unread.includes(endpoint) && !MENU_CALLS.includes(endpoint ?? '')) unread.splice(unread.indexOf(endpoint), 1)
  return [...unread, ...calls.filter(isFailedRead).map(({ endpoint }) => endpoint)]
}

export function changesByReload(before: View, after: View): Breach[] {
  // A page that says that it could not load claims nothing, and another filter has other data.
  if (before.hasFailedLoad || after.hasFailedLoad || before.address !== after.address || before.view !== after.view)
    return []
  // A card that goes as a whole told what became of the user's action, and other words may take its place.
  const sections = new Set(['', ...after.lines.map(({ section }) => section)])
  const lasting = before.lines.filter(({ section }) => sections.has(section))
  const records = (lines: Line[]): Line[] => lines.filter(({ isRecord }) => isRecord)
  const gone = missingFrom(after.lines, records(lasting))
  const come =
    missingFrom(before.lines, records(after.lines)) ??
    (lasting.length === before.lines.length ? missingFrom(before.lines, after.lines) : undefined)
  const moved = gone || come ? undefined : firstMoved(records(lasting), records(after.lines))
  if (!gone && !come && !moved) return []
  const page = pageOf(before.address)
  const changes = [
    gone && `no longer shows ${quoted(gone)}`,
    come && `now shows ${quoted(come)}`,
    moved && `has ${quoted(moved)} in another place`,
  ].filter(Boolean)
  const like = `${page.replace('/:clientId', '')} ${/[?&]tab=([^&]*)/.exec(before.address)?.[1] ?? ''}`
  return [breach('same-after-reload', `After a reload, ${page} ${changes.join(', and ')}`, like)]
}
