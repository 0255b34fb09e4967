import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import { wasSent } from '~shared/reading/left-out'
import { Glance, Rows } from '~portal/domain/widgets/Glance'
import { countOf, formatNumber, MISSING } from '~portal/lib/format'
import { lengthOf } from '~portal/lib/arithmetic'
import { Badge } from '~portal/ui/Badge'
import { Figure } from '~portal/ui/Figure'
import { breachesIn } from '~portal/domain/portfolio/breach'
import { isFullyChecked, pointsForAttention } from '../committee/attention'
import { fundingStanding } from '~portal/domain/portfolio/standing'
import { NOTHING } from '../wording'
import { LoadedReport } from './LoadedReport'

export default function IcDemoDashboardCard(): ReactNode {
  return (
    <LoadedReport endpoint={portfolioApi.getCommitteeSummary} nothing={NOTHING.ledger}>
      {(summary) => {
        const { asOf, coverage, classes, marginCalls, periods } = summary
        const standing = coverage && fundingStanding(coverage)
        const thisYear = periods.find(({ period }) => period === 'YTD')?.cumulative
        return (
          <Glance
            figure={countOf(pointsForAttention(summary).length, 'point')}
            caption={isFullyChecked(summary) ? 'For attention' : 'For attention, from incomplete figures'}
            asOf={asOf}
          >
            <Rows
              rows={[
                ['Funding', standing ? <Badge tone={standing.tone}>{standing.label}</Badge> : 'No liabilities'],
                ['Bandwidth breaches', wasSent(classes) ? breachesIn(classes).length : MISSING],
                ['Margin calls', formatNumber(marginCalls && lengthOf(marginCalls))],
                ['Net, year to date', <Figure value={thisYear?.net} unit="percent" decimals={2} signed />],
              ]}
            />
          </Glance>
        )
      }}
    </LoadedReport>
  )
}
