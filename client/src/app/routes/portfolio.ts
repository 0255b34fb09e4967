import { type PortalRoute, widgetRoute } from './route'

export const portfolioRoutes: PortalRoute[] = [
  widgetRoute('PERFORMANCE', () => import('../../features/portfolio/performance/PerformancePage')),
  widgetRoute('ASSET_MIX_IBOR', () => import('../../features/portfolio/asset-mix/InvestmentMixPage')),
  widgetRoute('ASSET_MIX', () => import('../../features/portfolio/asset-mix/AccountingMixPage')),
  widgetRoute('TRANSACTIONS', () => import('../../features/portfolio/transactions/TransactionsPage')),
  widgetRoute('SOC_IBOR', () => import('../../features/portfolio/statement/StatementPage')),
  widgetRoute('ALT_CREDIT', () => import('../../features/portfolio/alternative-credit/AlternativeCreditPage')),
  widgetRoute('IMPACT_BONDS', () => import('../../features/portfolio/impact/ImpactBondsPage')),
  widgetRoute('COVERAGE_RATIO', () => import('../../features/portfolio/coverage/CoverageRatioPage')),
  widgetRoute('LDI_TOOL', () => import('../../features/portfolio/ldi/LdiToolPage')),
  widgetRoute('COLLATERAL_DATA', () => import('../../features/portfolio/collateral/CollateralPage')),
  widgetRoute('IC_DEMO_DASHBOARD', () => import('../../features/portfolio/committee/CommitteePage')),
]
