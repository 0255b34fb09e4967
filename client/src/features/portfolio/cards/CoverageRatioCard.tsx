import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import type { Coverage } from '~contract/portfolio/funding'
import { isWhole } from '~shared/reading/left-out'
import { Glance, Rows } from '~portal/domain/widgets/Glance'
import { difference } from '~portal/lib/arithmetic'
import { formatMonth, formatPercent } from '~portal/lib/format'
import { Badge } from '~portal/ui/Badge'
import { Sparkline } from '~portal/ui/charts/Sparkline'
import { fundingStanding } from '~portal/domain/portfolio/standing'
import { Figure } from '~portal/ui/Figure'
import { NOTHING } from '../wording'
import { LoadedReport } from './LoadedReport'

const POINTS = 100

function RatioChange({ latest, months }: Coverage): ReactNode {
  const before = isWhole(months) ? months.at(-2) : undefined
  const change = difference(latest.currentRatio, before?.currentRatio)
  return (
    <>
      <Figure value={change && change * POINTS} decimals={1} signed /> points in {formatMonth(latest.month)}
    </>
  )
}

export default function CoverageRatioCard(): ReactNode {
  return (
    <LoadedReport endpoint={portfolioApi.getCoverageRatio} nothing={NOTHING.liabilities}>
      {(coverage) => {
        const { asOf, latest, months, requiredRatio } = coverage
        const { tone, label } = fundingStanding(coverage)
        return (
          <Glance
            figure={formatPercent(latest.currentRatio)}
            caption="Current ratio"
            asOf={asOf}
            change={<RatioChange {...coverage} />}
            badge={<Badge tone={tone}>{label}</Badge>}
          >
            <Sparkline
              label="The current ratio over up to three years, against the required level"
              values={months.slice(-36).map((row) => row.currentRatio)}
              reference={requiredRatio}
              height={56}
            />
            <Rows
              rows={[
                ['Policy ratio', formatPercent(latest.policyRatio)],
                ['Required level', formatPercent(requiredRatio)],
              ]}
            />
          </Glance>
        )
      }}
    </LoadedReport>
  )
}
