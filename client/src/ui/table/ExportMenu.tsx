import { FileDown, FileSpreadsheet, FileText, Printer } from 'lucide-react'
import type { ReactNode } from 'react'
import { describeLeftOut, leftOut } from '~shared/reading/left-out'
import type { AllRows, ExportColumn } from '~portal/lib/export/export-column'
import { type Detail, detailsOf, fileNameOf, type Scope } from '~portal/lib/export/scope'
import { notify } from '~portal/lib/notices'
import { useIsAnyOutdated } from '~portal/lib/outdated-views'
import { fetchAndPrint } from '~portal/lib/print'
import { saveBlob } from '~portal/lib/save-file'
import { useStore } from '~portal/lib/store'
import { useAction } from '~portal/lib/use-action'
import { type Loader, loadModule } from '~portal/lib/use-module'
import { Button } from '../Button'
import { Menu } from '../Menu'
import { useScope } from '../Scoped'
import { useGathering } from './use-gathering'

interface ExportMenuProps<Row> {
  /** The table's title. The file's name adds the scope to it. */
  name: string
  /** What holds for this table beyond what `Scoped` says around it. */
  scope?: Scope
  columns: ExportColumn<Row>[]
  rows: AllRows<Row>
}

type Writer = <Row>(columns: ExportColumn<Row>[], rows: readonly Row[], details: Detail[]) => Blob | Promise<Blob>

const WRITERS: Record<'csv' | 'xlsx', Loader<Writer>> = {
  csv: () => import('~portal/lib/export/csv'),
  xlsx: () => import('~portal/lib/export/xlsx'),
}

export function ExportMenu<Row>({ name, scope: own, columns, rows }: ExportMenuProps<Row>): ReactNode {
  const scope = useScope(own)
  const print = useStore(fetchAndPrint)
  const { gather, panel } = useGathering('export')
  const save = useAction(async (format: keyof typeof WRITERS) => {
    const write = await loadModule(WRITERS[format])
    const all = await gather(rows)
    if (!all) return
    const details: Detail[] = [['Report', name], ...detailsOf(scope, 'file')]
    if (leftOut(all) > 0) {
      details.push(['Note', describeLeftOut(leftOut(all))])
      notify.warning(describeLeftOut(leftOut(all)))
    }
    saveBlob(await write(columns, all, details), `${fileNameOf(name, scope)}.${format}`)
  })
  const actions = [
    { label: 'Excel workbook', icon: FileSpreadsheet, onAction: () => save.run('xlsx') },
    { label: 'CSV file', icon: FileText, onAction: () => save.run('csv') },
    ...(print ? [{ label: 'Print all rows', icon: Printer, onAction: print }] : []),
  ]
  return (
    <>
      <Menu actions={actions}>
        <Button icon={FileDown} isPending={save.isPending} isDisabled={useIsAnyOutdated()}>
          Export
        </Button>
      </Menu>
      {panel}
    </>
  )
}
