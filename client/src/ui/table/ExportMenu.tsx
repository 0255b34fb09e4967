import { FileDown, FileSpreadsheet, FileText } from 'lucide-react'
import type { ReactNode } from 'react'
import type { ExportColumn } from '../../lib/export/export-column'
import { saveBlob } from '../../lib/save-file'
import { useAction } from '../../lib/use-action'
import { Button } from '../Button'
import { Menu } from '../Menu'

interface ExportMenuProps<Row> {
  /** The file's name, without an extension. */
  name: string
  columns: ExportColumn<Row>[]
  /** All that is filtered, not only the visible page. For a paged list, a function that uses `fetchAllPages`. */
  rows: readonly Row[] | (() => Promise<readonly Row[]>)
}

const WRITERS = {
  csv: async () => (await import('../../lib/export/csv')).toCsv,
  xlsx: async () => (await import('../../lib/export/xlsx')).toXlsx,
}

export function ExportMenu<Row>({ name, columns, rows }: ExportMenuProps<Row>): ReactNode {
  const save = useAction(async (format: keyof typeof WRITERS) => {
    const [write, all] = await Promise.all([WRITERS[format](), typeof rows === 'function' ? rows() : rows])
    saveBlob(await write(columns, all), `${name}.${format}`)
  })
  const actions = [
    { label: 'Excel workbook', icon: FileSpreadsheet, onAction: () => save.run('xlsx') },
    { label: 'CSV file', icon: FileText, onAction: () => save.run('csv') },
  ]
  return (
    <Menu actions={actions}>
      <Button icon={FileDown} isPending={save.isPending}>
        Export
      </Button>
    </Menu>
  )
}
