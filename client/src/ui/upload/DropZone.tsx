import { CloudUpload } from 'lucide-react'
import type { ReactNode } from 'react'
import { DropZone as AriaDropZone, type DropItem, FileTrigger } from 'react-aria-components'
import { UPLOAD_MESSAGES } from '~portal/lib/upload-rules'
import { Button } from '../Button'
import { Muted } from '../Layout'
import styles from './Upload.module.css'

interface DropZoneProps {
  label: string
  /** What is accepted, in words. */
  rules: string
  extensions: readonly string[]
  onFile: (file: File) => void
  onRefuse: (message: string) => void
}

/** Takes one file, by drop, paste or the file dialog. */
export function DropZone({ label, rules, extensions, onFile, onRefuse }: DropZoneProps): ReactNode {
  function take([file, ...others]: File[]): void {
    if (others.length > 0) onRefuse(UPLOAD_MESSAGES.onlyOne)
    else if (file) onFile(file)
  }

  async function drop(items: DropItem[]): Promise<void> {
    if (items.some(({ kind }) => kind === 'directory')) return onRefuse(UPLOAD_MESSAGES.folder)
    const files = items.filter((item) => item.kind === 'file')
    if (files.length === 0) return onRefuse(UPLOAD_MESSAGES.notAFile)
    take(await Promise.all(files.map((item) => item.getFile())))
  }

  return (
    <AriaDropZone aria-label={label} onDrop={({ items }) => void drop(items)} className={styles.zone}>
      <CloudUpload size={28} aria-hidden />
      <strong>Drop a file here</strong>
      {/* It lets several be chosen, so that the dialog and a drop end in the same message. */}
      <FileTrigger
        allowsMultiple
        acceptedFileTypes={extensions.map((extension) => `.${extension}`)}
        onSelect={(files) => take([...(files ?? [])])}
      >
        <Button>Choose a file</Button>
      </FileTrigger>
      <Muted small>{rules}</Muted>
    </AriaDropZone>
  )
}
