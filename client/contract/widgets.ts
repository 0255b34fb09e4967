import * as z from 'zod'
import { essential, mark } from './marks'
import type { Read } from './read'

/** What the fake, and the portal before sign-in, know of a widget. The portal's widget table has the rest. */
interface WidgetFacts {
  title: string
  /** The first segment of its page's path. */
  segment: string
  /** By default the financial role may see it. */
  isFinancial?: true
}

const FACTS = {
  PROCESS: { title: 'Ongoing process', segment: 'ongoing-process' },
  DOCUMENT_STORE: { title: 'Documents', segment: 'document-store', isFinancial: true },
  COVERAGE_RATIO: { title: 'Coverage ratio', segment: 'coverage-ratio', isFinancial: true },
  ASSET_MIX_IBOR: { title: 'Asset mix', segment: 'asset-mix-ibor', isFinancial: true },
  ASSET_MIX: { title: 'Accounting asset mix', segment: 'placeholder', isFinancial: true },
  PERFORMANCE: { title: 'Performance', segment: 'performance', isFinancial: true },
  TRANSACTIONS: { title: 'Transactions', segment: 'transactions', isFinancial: true },
  COLLATERAL_DATA: { title: 'Collateral', segment: 'collateral-data', isFinancial: true },
  SOC_IBOR: { title: 'Statement of changes', segment: 'soc', isFinancial: true },
  FUNDS_FAVORITES: { title: 'Funds', segment: 'funds-overview' },
  WHOLESALE_MASTERLIST: { title: 'Wholesale masterlist', segment: 'wholesale-masterlist' },
  ALT_CREDIT: { title: 'Alternative credit', segment: 'AltCreditDashboard' },
  IMPACT_BONDS: { title: 'Impact bonds', segment: 'impact-bonds' },
  LDI_TOOL: { title: 'LDI tool', segment: 'ldi-tool' },
  IC_DEMO_DASHBOARD: { title: 'Investment committee', segment: 'IcDemoDashboard' },
  INSIGHTS: { title: 'Insights', segment: 'insights' },
  VIDEO_CARD: { title: 'Videos', segment: 'videos' },
  EVENTS: { title: 'Events', segment: 'events' },
} satisfies Record<string, WidgetFacts>

export type WidgetCode = keyof typeof FACTS
export const WIDGETS: Record<WidgetCode, WidgetFacts> = FACTS
export const WIDGET_CODES: readonly [WidgetCode, ...WidgetCode[]] = Object.keys(FACTS) as [WidgetCode, ...WidgetCode[]]

/** The widgets that report on the portfolio at a month-end, in the order of a board pack. */
export const REPORT_WIDGETS = [
  'IC_DEMO_DASHBOARD',
  'PERFORMANCE',
  'ASSET_MIX_IBOR',
  'ASSET_MIX',
  'SOC_IBOR',
  'TRANSACTIONS',
  'ALT_CREDIT',
  'IMPACT_BONDS',
  'COVERAGE_RATIO',
  'LDI_TOOL',
  'COLLATERAL_DATA',
] as const satisfies WidgetCode[]
export type ReportWidget = (typeof REPORT_WIDGETS)[number]

export const widgetSetting = z.object({
  // Any text, so that a widget which a real host adds later does not invalidate the whole reply.
  widgetCode: essential(mark(z.string(), { meaning: 'widgetCode' })),
  enabled: z.boolean(),
  internalOnly: z.boolean(),
  isFinancial: z.boolean(),
  widgetProperty: z.string().nullable(),
})
export type WidgetSetting = Read<typeof widgetSetting>
