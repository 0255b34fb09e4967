import { WIDGET_CODES, type WidgetCode } from '../../client/contract/widgets'
import type { accountWidgets } from '../schema/people'

/** What the financial role may see. Within the document store it is limited further, by category. */
const FINANCIAL_WIDGETS: readonly WidgetCode[] = [
  'DOCUMENT_STORE',
  'COVERAGE_RATIO',
  'ASSET_MIX_IBOR',
  'ASSET_MIX',
  'PERFORMANCE',
  'TRANSACTIONS',
  'COLLATERAL_DATA',
  'SOC_IBOR',
]

/** What a new account starts with: the widgets that need no portfolio data. */
export const STARTING_WIDGETS: readonly WidgetCode[] = ['DOCUMENT_STORE', 'FUNDS_FAVORITES', 'INSIGHTS']

export function widgetRows(accountId: string, enabled: readonly WidgetCode[]): (typeof accountWidgets.$inferInsert)[] {
  return WIDGET_CODES.map((widgetCode) => ({
    accountId,
    widgetCode,
    enabled: enabled.includes(widgetCode),
    isFinancial: FINANCIAL_WIDGETS.includes(widgetCode),
  }))
}
