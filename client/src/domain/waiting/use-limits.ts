import { serviceHost } from '~contract/config'
import { portfolioApi } from '~contract/portfolio'
import type { AssetMix } from '~contract/portfolio/asset-mix'
import type { Collateral } from '~contract/portfolio/collateral'
import type { Coverage } from '~contract/portfolio/funding'
import type { WidgetCode } from '~contract/widgets'
import { isWhole } from '~shared/reading/left-out'
import { widgetLink } from '~shared/widgets'
import { useApi } from '~portal/api/use-api'
import { getConfig } from '~portal/lib/config'
import { formatDate, formatMoney, formatPercent } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import type { Loadable } from '~portal/ui/ViewState'
import type { AccountAccess } from '../accounts/account'
import { breachesIn, positionOf } from '../portfolio/breach'
import { marginCallsOf } from '../portfolio/calls'
import { fundingStanding } from '../portfolio/standing'
import { type Findings, type Waiting, waitingIn } from './waiting'

const at = (date: string | null, text: string): string => joined([text, date && `at ${formatDate(date)}`], ' ')

function inCoverage(coverage: Coverage, to: string): Findings {
  const { asOf, latest, minimumRatio, requiredRatio } = coverage
  const { tone, label } = fundingStanding(coverage)
  if (tone !== 'warning' && tone !== 'negative') return { items: [], isPartial: tone === 'neutral' }
  const ratio = formatPercent(latest.policyRatio ?? latest.currentRatio)
  const level = formatPercent(tone === 'negative' ? minimumRatio : requiredRatio)
  const title = `Coverage ratio ${label.toLowerCase()}`
  return { items: [{ key: title, title, detail: at(asOf, `${ratio} against ${level}`), tone, to }], isPartial: false }
}

function inAssetMix({ asOf, classes }: AssetMix, to: string): Findings {
  return {
    items: breachesIn(classes).map(({ assetClass, breach, weight, lower, upper }) => ({
      key: assetClass,
      title: `${assetClass} ${breach} its bandwidth`,
      detail: at(asOf, `${formatPercent(weight)} against ${formatPercent(breach === 'above' ? upper : lower)}`),
      tone: 'negative',
      to,
    })),
    isPartial: !isWhole(classes) || !classes.every(positionOf),
  }
}

function inCollateral({ asOf, currency, counterparties }: Collateral, to: string): Findings {
  return {
    items: marginCallsOf(counterparties).calls.map(({ name, call }) => ({
      key: name,
      title: `Margin call from ${name}`,
      detail: at(asOf, `${formatMoney(call, currency, { decimals: 0 })} to deliver`),
      tone: 'negative',
      to,
    })),
    isPartial: !isWhole(counterparties) || counterparties.some(({ call }) => call === null),
  }
}

/** Breaches and margin calls in the latest figures, of the widgets that the user has. None without a portfolio host. */
export function useLimits({ id: clientId, widgets }: AccountAccess): Waiting[] {
  const isConnected = Boolean(serviceHost(getConfig(), 'portfolio'))
  const requestOf = (code: WidgetCode): { query: { clientId: string } } | null =>
    isConnected && widgets[code] ? { query: { clientId } } : null

  function watch<Report>(
    code: WidgetCode,
    name: string,
    query: Loadable<{ report: Report | null }>,
    find: (report: Report, to: string) => Findings,
  ): Waiting[] {
    const to = widgetLink(code, clientId)
    const none = { items: [], isPartial: false }
    return requestOf(code) ? [waitingIn(query, { name, to }, ({ report }) => (report ? find(report, to) : none))] : []
  }

  // Both books have the same bandwidths, and one breach is not listed twice.
  const book = widgets.ASSET_MIX_IBOR ? 'ASSET_MIX_IBOR' : 'ASSET_MIX'
  const mix = useApi(
    book === 'ASSET_MIX' ? portfolioApi.getAccountingAssetMix : portfolioApi.getAssetMix,
    requestOf(book),
  )
  const coverage = useApi(portfolioApi.getCoverageRatio, requestOf('COVERAGE_RATIO'))
  const collateral = useApi(portfolioApi.getCollateral, requestOf('COLLATERAL_DATA'))
  return [
    ...watch('COVERAGE_RATIO', 'The coverage ratio', coverage, inCoverage),
    ...watch(book, 'Bandwidths', mix, inAssetMix),
    ...watch('COLLATERAL_DATA', 'Margin calls', collateral, inCollateral),
  ]
}
