import type { ReactNode } from 'react'
import type { TransactionList } from '../../../../contract/portfolio/transactions'
import { formatMoney, formatMonth } from '../../../lib/format'
import { Card } from '../../../ui/Card'
import { BarChart } from '../../../ui/charts/BarChart'
import { Figure, Stats } from '../../../ui/Figure'
import { Stack } from '../../../ui/Layout'
import { roughly } from '../wording'

export const CHARTED_MONTHS = 18

export function Turnover({ list, scope }: { list: TransactionList; scope: string }): ReactNode {
  const { currency, total, turnover } = list
  const months = list.months
    .filter(({ purchases, sales, income }) => purchases || sales || income)
    .slice(-CHARTED_MONTHS)
  const amount = (value: number | null): ReactNode => <Figure value={value} unit={currency} compact />
  return (
    <Card title="Turnover" description={scope}>
      <Stack>
        <Stats
          items={[
            { label: 'Transactions', value: <Figure value={total} /> },
            { label: 'Purchases and calls', value: amount(turnover.purchases) },
            { label: 'Sales and repayments', value: amount(turnover.sales) },
            { label: 'Income', value: amount(turnover.income) },
            { label: 'Costs of trading', value: amount(turnover.costs) },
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
      </Stack>
    </Card>
  )
}
