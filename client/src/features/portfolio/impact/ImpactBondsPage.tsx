import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import type { Impact, ImpactBond } from '~contract/portfolio/impact'
import { isWhole } from '~shared/reading/left-out'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { countOf, formatPercent } from '~portal/lib/format'
import { lengthOf } from '~portal/lib/arithmetic'
import { Card } from '~portal/ui/Card'
import { BarList } from '~portal/ui/charts/BarList'
import { DonutChart } from '~portal/ui/charts/DonutChart'
import { Figure } from '~portal/ui/Figure'
import { Grid } from '~portal/ui/Layout'
import { instrument, minor, money, number, type ReportColumn, text } from '../report/columns'
import { useMonthEndRequest } from '../report/as-of'
import { Headlines } from '../report/Headlines'
import { ReportPage } from '../report/ReportPage'
import { ReportTable } from '../report/ReportTable'
import { roughly } from '../wording'

function BondsTable({ currency, value, attributedCo2, bonds }: Impact): ReactNode {
  const columns: ReportColumn<ImpactBond>[] = [
    ...instrument<ImpactBond>('Bond', { total: 'Total' }),
    text('Label', (row) => row.label, { kind: 'short' }),
    money('Value', (row) => row.value, currency, { total: value, inLines: 'key' }),
    minor(money('Face value', (row) => row.faceValue, currency)),
    minor(money('Issue size', (row) => row.issueSize, currency, { compact: true, decimals: undefined })),
    minor(number('Reported, t CO₂', (row) => row.reportedCo2)),
    number('Yours, t CO₂', (row) => row.attributedCo2, { total: attributedCo2 }),
  ]
  return (
    <ReportTable
      title="Bonds"
      description="Emissions avoided, in tonnes a year. A dash means that the issuer has not reported."
      columns={columns}
      rows={bonds}
      rowKey={(row) => row.isin ?? row.name}
      narrow="lines"
    />
  )
}

export function ImpactReport({ impact }: { impact: Impact }): ReactNode {
  const { currency, value, attributedCo2, dataCoverage, labels, useOfProceeds, bonds } = impact
  const reporting = bonds.filter(({ reportedCo2 }) => reportedCo2 !== null).length
  return (
    <>
      <Headlines
        items={[
          {
            label: 'Value',
            value: <Figure value={value} unit={currency} compact />,
            note: countOf(lengthOf(bonds), 'bond'),
          },
          { label: 'CO₂ avoided', value: <Figure value={attributedCo2} />, note: 'Tonnes a year, your share' },
          {
            label: 'Data coverage',
            value: <Figure value={dataCoverage} unit="percent" />,
            note: isWhole(bonds) ? `By value; ${reporting} of ${bonds.length} report` : 'By value',
          },
        ]}
      />
      <Grid minColumn={420} gap={5}>
        <Card title="Green, social and sustainability">
          <DonutChart
            label="Weight by label"
            categoryHeading="Label"
            valueHeading="Weight"
            slices={labels.map(({ name, weight }) => ({ label: name, value: weight }))}
            format={formatPercent}
            centre={{ label: 'Total', text: roughly(currency)(value) }}
          />
        </Card>
        <Card title="Use of proceeds">
          <BarList
            label="Use of proceeds"
            items={useOfProceeds.map(({ name, weight }) => ({ label: name, value: weight }))}
            format={formatPercent}
            max={1}
          />
        </Card>
      </Grid>
      <BondsTable {...impact} />
    </>
  )
}

export default function ImpactBondsPage(): ReactNode {
  const query = useFilteredApi(portfolioApi.getImpactBonds, useMonthEndRequest())
  return (
    <ReportPage widget="IMPACT_BONDS" query={query}>
      {(impact) => <ImpactReport impact={impact} />}
    </ReportPage>
  )
}
