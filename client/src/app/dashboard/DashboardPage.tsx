import { type ComponentType, lazy, type ReactNode } from 'react'
import { WIDGET_CODES } from '../../../contract/widgets'
import { type Cards, Dashboard } from '../../features/dashboard/Dashboard'

const modules = Object.entries(import.meta.glob<{ default: ComponentType }>('../../features/*/cards/*Card.tsx'))

const CARDS = Object.fromEntries(
  WIDGET_CODES.flatMap((code) =>
    modules
      .filter(([path]) => path.toUpperCase().endsWith(`/${code.replaceAll('_', '')}CARD.TSX`))
      .map(([, load]) => [code, lazy(load)]),
  ),
) as unknown as Cards

export default function DashboardPage(): ReactNode {
  return <Dashboard cards={CARDS} />
}
