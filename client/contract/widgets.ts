import * as z from 'zod'
import { essential, mark } from './marks'
import type { Read } from './read'

export const WIDGET_CODES = [
  'PROCESS',
  'DOCUMENT_STORE',
  'COVERAGE_RATIO',
  'ASSET_MIX_IBOR',
  'ASSET_MIX',
  'PERFORMANCE',
  'TRANSACTIONS',
  'COLLATERAL_DATA',
  'SOC_IBOR',
  'FUNDS_FAVORITES',
  'WHOLESALE_MASTERLIST',
  'ALT_CREDIT',
  'IMPACT_BONDS',
  'LDI_TOOL',
  'IC_DEMO_DASHBOARD',
  'INSIGHTS',
  'VIDEO_CARD',
  'EVENTS',
] as const
export type WidgetCode = (typeof WIDGET_CODES)[number]

export const widgetSetting = z.object({
  // Any text, so that a widget which a real host adds later does not invalidate the whole reply.
  widgetCode: essential(mark(z.string(), { meaning: 'widgetCode' })),
  enabled: z.boolean(),
  internalOnly: z.boolean(),
  isFinancial: z.boolean(),
  widgetProperty: z.string().nullable(),
})
export type WidgetSetting = Read<typeof widgetSetting>
