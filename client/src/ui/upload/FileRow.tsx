import { FileText } from 'lucide-react'
import type { ReactNode } from 'react'
import type { StoredFile } from '~contract/documents'
import { formatBytes } from '~portal/lib/format'
import { extensionOf } from '~portal/lib/upload-rules'
import { Muted } from '../Layout'
import styles from './Upload.module.css'

/** A file that the server holds. `children` are its buttons. */
export function FileRow({ file: { name, size }, children }: { file: StoredFile; children?: ReactNode }): ReactNode {
  return (
    <div className={styles.file}>
      <FileText size={22} aria-hidden />
      <div className={styles.fileText}>
        <strong>{name}</strong>
        <Muted small>
          {[extensionOf(name).toUpperCase(), size !== null && formatBytes(size)].filter(Boolean).join(' · ')}
        </Muted>
      </div>
      {children}
    </div>
  )
}
