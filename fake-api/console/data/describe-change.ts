import { countOf } from '~portal/lib/format'
import type { DataChange } from '~workbench/protocol/data'

export function describeChange(change: DataChange): string {
  if ('create' in change) {
    const values = Object.entries(change.values ?? {}).map(([name, value]) => `${name} ${String(value)}`)
    return `Made: ${[countOf(change.count ?? 1, change.create), ...values].join(', ')}`
  }
  if ('update' in change) return `Changed in ${change.update}: ${Object.keys(change.set).join(', ')}`
  return 'insert' in change ? `A row is added to ${change.insert}` : `Rows are deleted from ${change.delete}`
}
