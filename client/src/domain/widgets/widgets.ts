import type { WidgetCode } from '../../../contract/widgets'

export const WIDGET_GROUPS = ['Service', 'Portfolio', 'Risk and funding', 'Funds', 'Insights'] as const

export interface WidgetInfo {
  title: string
  group: (typeof WIDGET_GROUPS)[number]
  /** The first segment of its page's path. */
  page: string
}

/** In the order of the menu. */
export const WIDGETS: Record<WidgetCode, WidgetInfo> = {
  PROCESS: { title: 'Ongoing process', group: 'Service', page: 'ongoing-process' },
  DOCUMENT_STORE: { title: 'Documents', group: 'Service', page: 'document-store' },
  PERFORMANCE: { title: 'Performance', group: 'Portfolio', page: 'performance' },
  ASSET_MIX_IBOR: { title: 'Asset mix', group: 'Portfolio', page: 'asset-mix-ibor' },
  ASSET_MIX: { title: 'Accounting asset mix', group: 'Portfolio', page: 'placeholder' },
  TRANSACTIONS: { title: 'Transactions', group: 'Portfolio', page: 'transactions' },
  SOC_IBOR: { title: 'Statement of changes', group: 'Portfolio', page: 'soc' },
  ALT_CREDIT: { title: 'Alternative credit', group: 'Portfolio', page: 'AltCreditDashboard' },
  IMPACT_BONDS: { title: 'Impact bonds', group: 'Portfolio', page: 'impact-bonds' },
  COVERAGE_RATIO: { title: 'Coverage ratio', group: 'Risk and funding', page: 'coverage-ratio' },
  LDI_TOOL: { title: 'LDI tool', group: 'Risk and funding', page: 'ldi-tool' },
  COLLATERAL_DATA: { title: 'Collateral', group: 'Risk and funding', page: 'collateral-data' },
  IC_DEMO_DASHBOARD: { title: 'Investment committee', group: 'Risk and funding', page: 'IcDemoDashboard' },
  FUNDS_FAVORITES: { title: 'Funds', group: 'Funds', page: 'funds-overview' },
  WHOLESALE_MASTERLIST: { title: 'Wholesale masterlist', group: 'Funds', page: 'wholesale-masterlist' },
  INSIGHTS: { title: 'Insights', group: 'Insights', page: 'insights' },
  VIDEO_CARD: { title: 'Videos', group: 'Insights', page: 'videos' },
  EVENTS: { title: 'Events', group: 'Insights', page: 'events' },
}

export function widgetLink(code: WidgetCode, clientId: string): string {
  return `/${WIDGETS[code].page}/${encodeURIComponent(clientId)}`
}
