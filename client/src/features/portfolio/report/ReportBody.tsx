import { Info } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ReportBasis } from '~contract/portfolio/common'
import type { ReportWidget } from '~contract/widgets'
import { Scoped } from '~portal/ui/Scoped'
import styles from './Report.module.css'
import { REPORTS } from './reports'

interface ReportBodyProps {
  widget: ReportWidget
  report: ReportBasis
  children: ReactNode
}

/** A report's parts, with what they are of and how to read them. */
export function ReportBody({ widget, report, children }: ReportBodyProps): ReactNode {
  const { book, reading } = REPORTS[widget]
  return (
    <div className={styles.report}>
      <Scoped book={book} currency={report.currency} asOf={report.asOf}>
        {children}
      </Scoped>
      <p className={styles.reading}>
        <Info size={16} aria-hidden />
        <span>
          <strong>How to read this.</strong> {reading}
        </span>
      </p>
    </div>
  )
}
