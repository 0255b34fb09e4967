import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { formatPercent } from '~portal/lib/format'
import { Badge } from '~portal/ui/Badge'
import { Sparkline } from '~portal/ui/charts/Sparkline'
import { fundingStanding } from '~portal/domain/portfolio/standing'
import { NOTHING } from '../wording'
import { Glance, LoadedReport, Rows } from './glance'

export default function CoverageRatioCard(): ReactNode {
  const query = useApi(portfolioApi.getCoverageRatio, { query: { clientId: useAccount().id } })
  return (
    <LoadedReport query={query} nothing={NOTHING.liabilities}>
      {(coverage) => {
        const { asOf, latest, months, requiredRatio } = coverage
        const { tone, label } = fundingStanding(coverage)
        return (
          <Glance
            figure={formatPercent(latest.currentRatio)}
            caption="Current ratio"
            asOf={asOf}
            badge={<Badge tone={tone}>{label}</Badge>}
          >
            <Sparkline
              label="The current ratio over up to three years, against the required level"
              values={months.slice(-36).map((row) => row.currentRatio)}
              reference={requiredRatio}
              height={72}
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
