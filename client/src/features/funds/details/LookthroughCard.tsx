import type { ReactNode } from 'react'
import type { FundDetails } from '~contract/funds'
import { leftOut, withLeftOut } from '~shared/reading/left-out'
import type { ExportColumn } from '~portal/lib/export/export-column'
import { formatDate, formatPercent } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import { Card } from '~portal/ui/Card'
import { BarList } from '~portal/ui/charts/BarList'
import { Grid, Stack } from '~portal/ui/Layout'
import { LeftOutNote } from '~portal/ui/LeftOutNote'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import { EmptyState } from '~portal/ui/ViewState'
import { scopeOf } from '../fund'

const EXPORT: ExportColumn<{ type: string; name: string; weight: number | null }>[] = [
  { heading: 'Lookthrough', value: ({ type }) => type },
  { heading: 'Name', value: ({ name }) => name },
  { heading: 'Weight', type: 'percent', value: ({ weight }) => weight },
]

export function LookthroughCard(fund: FundDetails): ReactNode {
  const rows = fund.lookthroughTypes.flatMap(({ type, items }) => items.map((item) => ({ type, ...item })))
  withLeftOut(
    rows,
    fund.lookthroughTypes.reduce((sum, { items }) => sum + leftOut(items), 0),
  )
  if (rows.length === 0 && leftOut(rows) === 0) {
    return (
      <Card title="Lookthrough">
        <EmptyState title="There is no lookthrough for this fund yet">
          Its fact sheet may list the main holdings.
        </EmptyState>
      </Card>
    )
  }
  return (
    <Card
      title="Lookthrough"
      description={joined(['Share of net assets', fund.navDate && formatDate(fund.navDate)], ' on ')}
      actions={<ExportMenu name="Lookthrough" scope={scopeOf(fund)} columns={EXPORT} rows={rows} />}
    >
      <LeftOutNote of={rows} />
      <Grid gap={5} minColumn={190}>
        {fund.lookthroughTypes.map(({ type, items }) => (
          <Stack key={type} gap={3}>
            <h3>{type}</h3>
            <div>
              <BarList
                label={type}
                items={items.map(({ name, weight }) => ({ label: name, value: weight }))}
                format={(weight) => formatPercent(weight, { decimals: 2 })}
                max={1}
              />
            </div>
          </Stack>
        ))}
      </Grid>
    </Card>
  )
}
