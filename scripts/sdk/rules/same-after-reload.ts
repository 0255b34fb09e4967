import type { Data, Screen } from '~workbench/protocol/observer'
import { pageAt } from '~scripts/cli/test/coverage'
import { type Breach, breach, quoted } from './rule'

export type View = Pick<Screen, 'address' | 'hasFailedLoad'> & Data

const missingFrom = (others: string[], lines: string[]): string | undefined => {
  const known = new Set(others)
  return lines.find((line) => !known.has(line))
}

export function changesByReload(before: View, after: View): Breach[] {
  // A page that says that it could not load claims nothing, and another filter has other data.
  if (before.hasFailedLoad || after.hasFailedLoad || before.address !== after.address || before.view !== after.view)
    return []
  const gone = missingFrom(after.records, before.records)
  const come = missingFrom(before.records, after.records) ?? missingFrom(before.lines, after.lines)
  if (gone === undefined && come === undefined) return []
  const page = pageAt(before.address) ?? before.address
  const changes = [gone && `no longer shows ${quoted(gone)}`, come && `now shows ${quoted(come)}`].filter(Boolean)
  return [breach('same-after-reload', `After a reload, ${page} ${changes.join(', and ')}`, page)]
}
