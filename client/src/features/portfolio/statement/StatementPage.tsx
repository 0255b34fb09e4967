import type { ReactNode } from 'react'
import { portfolioApi } from '~contract/portfolio'
import type { Changes, Statement } from '~contract/portfolio/statement'
import { minorDigits } from '~contract/units'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { useAccount } from '~portal/domain/accounts/account'
import { formatDate, formatMoney, formatMonth } from '~portal/lib/format'
import { quotient } from '~portal/lib/arithmetic'
import { Card } from '~portal/ui/Card'
import { WaterfallChart } from '~portal/ui/charts/WaterfallChart'
import { Figure } from '~portal/ui/Figure'
import { money, number, type ReportColumn, text } from '../report/columns'
import { Headlines } from '../report/Headlines'
import { MonthlyTable } from '../report/MonthlyTable'
import { PeriodPicker, usePeriod } from '../report/PeriodPicker'
import styles from '../report/Report.module.css'
import { ReportPage } from '../report/ReportPage'
import { ReportTable } from '../report/ReportTable'
import { formatRange, roughly } from '../wording'
import { type Line, LINES, netFlowOf, resultOf } from './lines'

function StatementTable({ statement }: { statement: Statement }): ReactNode {
  const { currency, total } = statement
  const item = ({ label, meaning, isTotal }: Line): ReactNode => (
    <>
      {isTotal ? <strong>{label}</strong> : label} <span className={styles.detail}>{meaning}</span>
    </>
  )
  const amount = ({ read, isTotal }: Line): ReactNode => {
    const figure = <Figure value={read(total)} unit={currency} signed={!isTotal} plain />
    return isTotal ? <strong>{figure}</strong> : figure
  }
  const columns: ReportColumn<Line>[] = [
    text('Item', (line) => line.label, { cell: item }),
    {
      ...money('Amount', (line: Line) => line.read(total), currency),
      shown: { heading: 'Amount', kind: 'figure', cell: amount },
    },
  ]
  return (
    <ReportTable
      title="Statement"
      description={formatRange(statement)}
      scope={{ period: statement }}
      columns={columns}
      rows={LINES}
      rowKey={(line) => line.label}
    />
  )
}

/** Ten columns of whole amounts would not fit. */
function inMillions({ label, read }: Line, currency: string): ReportColumn<Changes> {
  const { shown } = number(label, (row: Changes) => quotient(read(row), 10 ** (minorDigits(currency) + 6)), {
    decimals: 2,
  })
  return { ...money(label, read, currency), shown }
}

export function StatementReport({ statement }: { statement: Statement }): ReactNode {
  const { asOf, currency, total, months, from } = statement
  const steps = LINES.flatMap(({ label, read, isTotal }) => {
    const value = read(total)
    return value === null ? [] : [{ label, isTotal, value }]
  })
  return (
    <>
      <Headlines
        items={[
          {
            label: 'Opening value',
            value: <Figure value={total.opening} unit={currency} compact />,
            note: `Start of ${formatMonth(from)}`,
          },
          {
            label: 'Net flows',
            value: <Figure value={netFlowOf(total)} unit={currency} compact signed plain />,
            note: 'Inflows less outflows',
          },
          {
            label: 'Investment result',
            value: <Figure value={resultOf(total)} unit={currency} compact signed />,
            note: 'After fees',
          },
          {
            label: 'Closing value',
            value: <Figure value={total.closing} unit={currency} compact />,
            note: `As of ${formatDate(asOf)}`,
          },
        ]}
      />
      <Card title="From opening to closing value" description="The vertical axis need not start at zero.">
        {steps.length < LINES.length ? (
          <p>The chart needs every line of the statement, and some are missing.</p>
        ) : (
          <WaterfallChart
            label="From opening to closing value"
            steps={steps}
            format={(value) => formatMoney(value, currency, { decimals: 0 })}
            formatAxis={roughly(currency)}
            height={300}
          />
        )}
      </Card>
      <StatementTable statement={statement} />
      <MonthlyTable
        title="Changes by month"
        description={`In millions of ${currency}.`}
        months={months}
        columns={LINES.map((line) => inMillions(line, currency))}
      />
    </>
  )
}

export default function StatementPage(): ReactNode {
  const query = useFilteredApi(portfolioApi.getStatementOfChanges, {
    query: { clientId: useAccount().id, ...usePeriod() },
  })
  const report = query.data?.report ?? undefined
  return (
    <ReportPage
      widget="SOC_IBOR"
      query={query}
      controls={<PeriodPicker history={report?.history} shown={query.isOutdated ? undefined : report} />}
    >
      {(statement) => <StatementReport statement={statement} />}
    </ReportPage>
  )
}
