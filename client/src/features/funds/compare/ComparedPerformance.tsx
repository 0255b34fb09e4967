import type { ReactNode } from 'react'
import type { FundDetails } from '~contract/funds'
import { commonMonths } from '~shared/statistics'
import { countOf } from '~portal/lib/format'
import { Alert } from '~portal/ui/Alert'
import { Figure } from '~portal/ui/Figure'
import { nameOf } from '../fund'
import { describeMonths, GrowthCard } from '../performance/GrowthCard'
import { RETURN_MEASURES, RISK_MEASURES } from '../performance/measures'
import { knownStatistics, type KnownStatistics, unbrokenSeries } from '../performance/series'
import { useSpan } from '../performance/span'
import { type Aspect, SideBySide } from './SideBySide'

const ASPECTS = [...RETURN_MEASURES, ...RISK_MEASURES].map(
  ({ label, key, unit, signed }): Aspect<FundDetails & KnownStatistics> => ({
    heading: label,
    type: unit ?? 'number',
    value: (fund: KnownStatistics) => fund[key],
    cell: (fund) => <Figure value={fund[key]} unit={unit} signed={signed} plain decimals={2} />,
  }),
)

export function ComparedPerformance({ funds }: { funds: (FundDetails & { colour: string })[] }): ReactNode {
  const common = commonMonths(funds.map(unbrokenSeries))
  const choice = useSpan(common.length)
  if (common.length === 0)
    return <Alert>These funds have no months in common, so their performance cannot be compared.</Alert>

  const months = common.slice(-choice.months)
  const measured = funds.map((fund) => {
    const series = unbrokenSeries(fund).filter(({ month }) => months.includes(month))
    return { ...fund, ...knownStatistics(series), returns: series.map((returns) => returns.fund) }
  })
  return (
    <>
      {new Set(funds.map(({ currency }) => currency)).size > 1 && (
        <Alert>These funds are in different currencies. Each return is in the fund&apos;s own currency.</Alert>
      )}
      <GrowthCard
        months={months}
        choice={choice}
        lines={measured.map((fund) => ({ name: nameOf(fund), colour: fund.colour, returns: fund.returns }))}
      />
      <SideBySide
        title="Return and risk"
        description={`Over the same ${countOf(months.length, 'month')}, ${describeMonths(months)}, each against its own benchmark`}
        funds={measured}
        aspects={ASPECTS}
        period={{ from: months[0], to: months.at(-1) }}
      />
    </>
  )
}
