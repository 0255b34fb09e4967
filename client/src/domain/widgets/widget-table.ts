import type { LucideIcon } from 'lucide-react'
import { type ComponentType, createContext, use } from 'react'
import type { WidgetCode } from '~contract/widgets'
import type { Loader } from '~portal/lib/use-module'

export const WIDGET_GROUPS = ['Service', 'Portfolio', 'Risk and funding', 'Funds', 'Insights'] as const

interface Widget {
  icon: LucideIcon
  /** Its heading in the menu. */
  group: (typeof WIDGET_GROUPS)[number]
  /** Its name in a phone's bottom menu. Without one it is not shown there. */
  shortTitle?: string
  page: Loader<ComponentType>
  card: Loader<ComponentType>
  /** Where its card comes on the dashboard, lowest first. */
  cardPlace: number
}

export type WidgetTable = Record<WidgetCode, Widget>

export const inMenuOrder = (table: WidgetTable): WidgetCode[] => Object.keys(table) as WidgetCode[]

/** The table names every feature's pages, so the app owns it and hands it down. */
export const WidgetTableContext = createContext<WidgetTable | null>(null)

export function useWidgetTable(): WidgetTable {
  const table = use(WidgetTableContext)
  if (!table) throw new Error('useWidgetTable needs a signed-in user.')
  return table
}
