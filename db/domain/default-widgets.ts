import { WIDGET_CODES, type WidgetCode, WIDGETS } from '~contract/widgets'
import type { accountWidgets } from '../schema/people'

type WidgetRow = typeof accountWidgets.$inferSelect

/** What a new account starts with: the widgets that need no portfolio data. */
export const STARTING_WIDGETS: readonly WidgetCode[] = ['DOCUMENT_STORE', 'FUNDS_FAVORITES', 'INSIGHTS']

/** What holds for an account without a row for the widget, such as one that is older than the widget. */
export function defaultWidgetRow(accountId: string, widgetCode: WidgetCode): WidgetRow {
  const { isFinancial = false } = WIDGETS[widgetCode]
  return { accountId, widgetCode, enabled: false, internalOnly: false, isFinancial, widgetProperty: null }
}

export function widgetRows(accountId: string, enabled: readonly WidgetCode[]): WidgetRow[] {
  return WIDGET_CODES.map((code) => ({ ...defaultWidgetRow(accountId, code), enabled: enabled.includes(code) }))
}
