import type { ReactNode } from 'react'
import type { TransactionList } from '~contract/portfolio/transactions'
import { formatMoney, formatMonth } from '~portal/lib/format'
import { Card } from '~portal/ui/Card'
import { BarChart } from '~portal/ui/charts/BarChart'
import { Figure, Stats } from '~portal/ui/Figure'
import { Muted, Stack } from '~portal/ui/Layout'
import { roughly } from '../wording'

const CHARTED_MONTHS = 18

export function Turnover({ list, scope }: { list: TransactionList; scope: string }): ReactNode {
  const { currency, total, turnover, netAmount } = list
  const active = list.months.filter(({ purchases, sales, income }) => purchases || sales || income)
  const months = active.slice(-CHARTED_MONTHS)
  // A filter leaves most of these at nothing.
  const parts = [
    { label: 'Purchases and calls', value: turnover.purchases },
    { label: 'Sales and repayments', value: turnover.sales },
    { label: 'Income', value: turnover.income },
    { label: 'Costs of trading', value: turnover.costs },
  ].filter(({ value }) => value !== 0)
  return (
    <Card title="Turnover" description={scope}>
      <Stack>
        <Stats
          items={[
            { label: 'Transactions', value: <Figure value={total} /> },
            ...parts.map(({ label, value }) => ({ label, value: <Figure value={value} unit={currency} compact /> })),
            {
              label: 'Total amount',
              value: <Figure value={netAmount} unit={currency} compact signed plain />,
              note: 'The effect on cash',
            },
          ]}
        />
        {months.length > 0 && (
          <BarChart
            label="Turnover in the latest months that match"
            categoryHeading="Month"
            categories={months.map((row) => formatMonth(row.month))}
            series={[
              { name: 'Purchases', values: months.map((row) => row.purchases) },
              { name: 'Sales', values: months.map((row) => row.sales) },
              { name: 'Income', values: months.map((row) => row.income) },
            ]}
            format={(value) => formatMoney(value, currency, { decimals: 0 })}
            formatAxis={roughly(currency)}
            height={170}
          />
        )}
        {active.length > months.length && (
          <Muted small>The chart shows the latest {CHARTED_MONTHS} months that match.</Muted>
        )}
      </Stack>
    </Card>
  )
}
