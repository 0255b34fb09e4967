import type { DataChange, Kind } from '~workbench/protocol/data'

export const counted = (count: number, kind: Kind): string =>
  `${count.toLocaleString('en-GB')} ${kind}${count === 1 ? '' : 's'}`

export function describeChange(change: DataChange): string {
  if ('create' in change) {
    const values = Object.entries(change.values ?? {}).map(([name, value]) => `${name} ${String(value)}`)
    return `Made: ${[counted(change.count ?? 1, change.create), ...values].join(', ')}`
  }
  if ('update' in change) return `Changed in ${change.update}: ${Object.keys(change.set).join(', ')}`
  return 'insert' in change ? `A row is added to ${change.insert}` : `Rows are deleted from ${change.delete}`
}
