import { CloudUpload } from 'lucide-react'
import type { ReactNode } from 'react'
import { DropZone as AriaDropZone, type DropItem, FileTrigger } from 'react-aria-components'
import { UPLOAD_MESSAGES } from '~portal/lib/upload-rules'
import { Button } from '../Button'
import { Muted } from '../Layout'
import styles from './Upload.module.css'

type DropZoneProps = {
  label: string
  /** What is accepted, in words. */
  rules: string
  extensions: readonly string[]
  onRefuse: (message: string) => void
} & ({ onFile: (file: File) => void } | { onFiles: (files: File[]) => void })

/** Takes one file, or with `onFiles` many, by drop, paste or the file dialog. */
export function DropZone({ label, rules, extensions, onRefuse, ...taker }: DropZoneProps): ReactNode {
  const takesMany = 'onFiles' in taker

  function take(files: File[]): void {
    if (takesMany) taker.onFiles(files)
    else if (files.length > 1) onRefuse(UPLOAD_MESSAGES.onlyOne)
    else if (files[0]) taker.onFile(files[0])
  }

  async function drop(items: DropItem[]): Promise<void> {
    if (items.some(({ kind }) => kind === 'directory'))
      return onRefuse(takesMany ? UPLOAD_MESSAGES.folderOfMany : UPLOAD_MESSAGES.folder)
    const files = items.filter((item) => item.kind === 'file')
    if (files.length === 0) return onRefuse(UPLOAD_MESSAGES.notAFile)
    take(await Promise.all(files.map((item) => item.getFile())))
  }

  return (
    <AriaDropZone aria-label={label} onDrop={({ items }) => void drop(items)} className={styles.zone}>
      <CloudUpload size={28} aria-hidden />
      <strong>{takesMany ? 'Drop files here' : 'Drop a file here'}</strong>
      {/* It lets several be chosen, so that the dialog and a drop end in the same message. */}
      <FileTrigger
        allowsMultiple
        acceptedFileTypes={extensions.map((extension) => `.${extension}`)}
        onSelect={(files) => take([...(files ?? [])])}
      >
        <Button>{takesMany ? 'Choose files' : 'Choose a file'}</Button>
      </FileTrigger>
      <Muted small>{rules}</Muted>
    </AriaDropZone>
  )
}
