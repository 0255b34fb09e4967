import type { ReactNode } from 'react'
import { type Cards, Dashboard } from '../../features/dashboard/Dashboard'
import DocumentStoreCard from '../../features/documents/cards/DocumentStoreCard'
import FundsFavoritesCard from '../../features/funds/cards/FundsFavoritesCard'
import WholesaleMasterlistCard from '../../features/funds/cards/WholesaleMasterlistCard'
import EventsCard from '../../features/insights/cards/EventsCard'
import InsightsCard from '../../features/insights/cards/InsightsCard'
import VideoCard from '../../features/insights/cards/VideoCard'
import AltCreditCard from '../../features/portfolio/cards/AltCreditCard'
import AssetMixCard from '../../features/portfolio/cards/AssetMixCard'
import AssetMixIborCard from '../../features/portfolio/cards/AssetMixIborCard'
import CollateralDataCard from '../../features/portfolio/cards/CollateralDataCard'
import CoverageRatioCard from '../../features/portfolio/cards/CoverageRatioCard'
import IcDemoDashboardCard from '../../features/portfolio/cards/IcDemoDashboardCard'
import ImpactBondsCard from '../../features/portfolio/cards/ImpactBondsCard'
import LdiToolCard from '../../features/portfolio/cards/LdiToolCard'
import PerformanceCard from '../../features/portfolio/cards/PerformanceCard'
import SocIborCard from '../../features/portfolio/cards/SocIborCard'
import TransactionsCard from '../../features/portfolio/cards/TransactionsCard'
import ProcessCard from '../../features/process/cards/ProcessCard'

// The cards are small, so they load with the page rather than each after it.
const CARDS: Cards = {
  COVERAGE_RATIO: CoverageRatioCard,
  PERFORMANCE: PerformanceCard,
  ASSET_MIX_IBOR: AssetMixIborCard,
  PROCESS: ProcessCard,
  DOCUMENT_STORE: DocumentStoreCard,
  FUNDS_FAVORITES: FundsFavoritesCard,
  WHOLESALE_MASTERLIST: WholesaleMasterlistCard,
  SOC_IBOR: SocIborCard,
  TRANSACTIONS: TransactionsCard,
  COLLATERAL_DATA: CollateralDataCard,
  LDI_TOOL: LdiToolCard,
  ALT_CREDIT: AltCreditCard,
  IMPACT_BONDS: ImpactBondsCard,
  ASSET_MIX: AssetMixCard,
  IC_DEMO_DASHBOARD: IcDemoDashboardCard,
  INSIGHTS: InsightsCard,
  VIDEO_CARD: VideoCard,
  EVENTS: EventsCard,
}

export default function DashboardPage(): ReactNode {
  return <Dashboard cards={CARDS} />
}
