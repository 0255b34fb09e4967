import type { ReactNode } from 'react'
import { portfolioApi } from '../../../../contract/portfolio'
import { useAccount } from '../../../domain/accounts/account'
import { useApi } from '../../../api/use-api'
import { countOf } from '../../../lib/format'
import { Badge } from '../../../ui/Badge'
import { Figure } from '../../../ui/Figure'
import { pointsForAttention } from '../committee/attention'
import { fundingStanding } from '../coverage/standing'
import { NOTHING } from '../wording'
import { Glance, LoadedReport, Rows } from './glance'

export default function IcDemoDashboardCard(): ReactNode {
  const query = useApi(portfolioApi.getCommitteeSummary, { query: { clientId: useAccount().id } })
  return (
    <LoadedReport query={query} nothing={NOTHING.ledger}>
      {(summary) => {
        const { asOf, coverage, classes, marginCalls, periods } = summary
        const standing = coverage && fundingStanding(coverage)
        const thisYear = periods.find(({ period }) => period === 'YTD')?.cumulative
        return (
          <Glance figure={countOf(pointsForAttention(summary).length, 'point')} caption="For attention" asOf={asOf}>
            <Rows
              rows={[
                ['Funding', standing ? <Badge tone={standing.tone}>{standing.label}</Badge> : 'No liabilities'],
                ['Bandwidth breaches', classes.filter(({ breach }) => breach).length],
                ['Margin calls', marginCalls.length],
                ['Net return, year to date', <Figure value={thisYear?.net} unit="percent" decimals={2} signed />],
              ]}
            />
          </Glance>
        )
      }}
    </LoadedReport>
  )
}
