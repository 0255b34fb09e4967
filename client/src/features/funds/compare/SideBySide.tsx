import type { CSSProperties, ReactNode } from 'react'
import type { Fund } from '~contract/funds'
import type { ExportColumn } from '~portal/lib/export/export-column'
import type { Scope } from '~portal/lib/export/scope'
import { Card } from '~portal/ui/Card'
import type { Column } from '~portal/ui/table/column'
import { DataTable } from '~portal/ui/table/DataTable'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import { nameOf } from '../fund'
import styles from './Compare.module.css'

/** A row on the screen, and a typed column in the export. */
export type Aspect<Compared> = ExportColumn<Compared> & { cell: (fund: Compared) => ReactNode }

interface SideBySideProps<Compared> {
  title: string
  description: ReactNode
  funds: Compared[]
  aspects: Aspect<Compared>[]
  /** What the description says, for an export that travels without it. */
  context?: ExportColumn<Compared>[]
  period?: Scope['period']
}

export function SideBySide<Compared extends Fund>({
  title,
  description,
  funds,
  aspects,
  context = [],
  period,
}: SideBySideProps<Compared>): ReactNode {
  const columns: Column<Aspect<Compared>>[] = [
    { heading: 'Fund', cell: ({ heading }) => heading },
    ...funds.map((fund): Column<Aspect<Compared>> => ({
      heading: nameOf(fund),
      kind: 'figure',
      cell: ({ cell }) => cell(fund),
    })),
  ]
  const exported: ExportColumn<Compared>[] = [
    { heading: 'Fund name', value: nameOf },
    { heading: 'ISIN', value: ({ isin }) => isin },
    ...context,
    ...aspects,
  ]
  return (
    <Card
      flush
      title={title}
      description={description}
      actions={
        <ExportMenu
          name={`Fund comparison - ${title}`}
          scope={{ subject: funds.map(({ isin }) => isin).join(' '), period }}
          columns={exported}
          rows={funds}
        />
      }
    >
      <div className={styles.sideBySide} style={{ '--funds': funds.length } as CSSProperties}>
        <DataTable
          label={title}
          columns={columns}
          rows={aspects}
          rowKey={({ heading }) => heading}
          empty={null}
          narrow="scroll"
        />
      </div>
    </Card>
  )
}
