import { FileCheck, FileUp, FileX, ShieldCheck, X } from 'lucide-react'
import type { ReactNode } from 'react'
import { formatBytes } from '~portal/lib/format'
import { UPLOAD_MESSAGES, type ZoneUpload } from '~portal/lib/upload-rules'
import { Button, IconButton } from '../Button'
import { Muted } from '../Layout'
import { ProgressBar } from '../ProgressBar'
import styles from './Upload.module.css'

const PHASES = {
  sending: { icon: FileUp, text: 'Uploading' },
  scanning: { icon: ShieldCheck, text: 'Scanning for malware' },
  done: { icon: FileCheck, text: UPLOAD_MESSAGES.succeeded },
  failed: { icon: FileX, text: UPLOAD_MESSAGES.failed },
  cancelled: { icon: FileX, text: 'Upload cancelled' },
}

/** The chosen file, how far it has come, and what can be done about it. */
export function UploadStatus({ upload }: { upload: ZoneUpload }): ReactNode {
  const { state } = upload
  if (!('file' in state)) return null
  const { file, phase } = state
  const { icon: Icon, text } = PHASES[phase]
  const isUnderWay = phase === 'sending' || phase === 'scanning'
  const fraction = phase === 'sending' ? state.fraction : 1
  const canRetry = state.phase === 'cancelled' || (state.phase === 'failed' && state.canRetry)
  return (
    <div className={styles.file}>
      <Icon size={22} aria-hidden />
      <div className={styles.fileText}>
        <strong>{file.name}</strong>
        {isUnderWay && <ProgressBar label={`Uploading ${file.name}`} fraction={fraction} />}
        <Muted small>
          <span role="status">{text}</span> ·{' '}
          {phase === 'sending' && `${formatBytes(Math.round(file.size * fraction))} of `}
          {formatBytes(file.size)}
        </Muted>
      </div>
      {canRetry && (
        <Button variant="quiet" onPress={() => upload.start(state.file)}>
          Retry
        </Button>
      )}
      <IconButton
        label={isUnderWay ? 'Cancel upload' : `Remove ${file.name}`}
        icon={X}
        onPress={isUnderWay ? upload.cancel : upload.clear}
      />
    </div>
  )
}
