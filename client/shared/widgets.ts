import type { WidgetCode } from '../contract/widgets'

/** What the fake, and the portal before sign-in, know of a widget. The portal's widget table builds on it. */
export interface WidgetFacts {
  title: string
  /** The first segment of its page's path. */
  segment: string
  /** By default the financial role may see it. */
  isFinancial?: true
}

/** In the order of the menu. */
export const WIDGETS: Record<WidgetCode, WidgetFacts> = {
  PROCESS: { title: 'Ongoing process', segment: 'ongoing-process' },
  DOCUMENT_STORE: { title: 'Documents', segment: 'document-store', isFinancial: true },
  PERFORMANCE: { title: 'Performance', segment: 'performance', isFinancial: true },
  ASSET_MIX_IBOR: { title: 'Asset mix', segment: 'asset-mix-ibor', isFinancial: true },
  ASSET_MIX: { title: 'Accounting asset mix', segment: 'placeholder', isFinancial: true },
  TRANSACTIONS: { title: 'Transactions', segment: 'transactions', isFinancial: true },
  SOC_IBOR: { title: 'Statement of changes', segment: 'soc', isFinancial: true },
  ALT_CREDIT: { title: 'Alternative credit', segment: 'AltCreditDashboard' },
  IMPACT_BONDS: { title: 'Impact bonds', segment: 'impact-bonds' },
  COVERAGE_RATIO: { title: 'Coverage ratio', segment: 'coverage-ratio', isFinancial: true },
  LDI_TOOL: { title: 'LDI tool', segment: 'ldi-tool' },
  COLLATERAL_DATA: { title: 'Collateral', segment: 'collateral-data', isFinancial: true },
  IC_DEMO_DASHBOARD: { title: 'Investment committee', segment: 'IcDemoDashboard' },
  FUNDS_FAVORITES: { title: 'Funds', segment: 'funds-overview' },
  WHOLESALE_MASTERLIST: { title: 'Wholesale masterlist', segment: 'wholesale-masterlist' },
  INSIGHTS: { title: 'Insights', segment: 'insights' },
  VIDEO_CARD: { title: 'Videos', segment: 'videos' },
  EVENTS: { title: 'Events', segment: 'events' },
}

export const WIDGETS_IN_ORDER = Object.keys(WIDGETS) as WidgetCode[]

export function widgetLink(code: WidgetCode, clientId: string): string {
  return `/${WIDGETS[code].segment}/${encodeURIComponent(clientId)}`
}
