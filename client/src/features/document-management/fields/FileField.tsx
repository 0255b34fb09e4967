import { type ReactNode, useRef, useState } from 'react'
import type { UploadedFile } from '../../../../contract/uploads'
import { useUploads } from '../../../api/use-uploads'
import type { UploadState, ZoneUpload } from '../../../lib/upload-rules'
import { Alert } from '../../../ui/Alert'
import { Stack } from '../../../ui/Layout'
import { UploadZone } from '../../../ui/upload/UploadZone'
import { titleFromFileName } from '../title-from-file-name'
import styles from './Fields.module.css'

export interface FormFile {
  upload: ZoneUpload
  uploaded: UploadedFile | undefined
  /** There is an upload to lose. */
  isInUse: boolean
  /** Whether the form may go on. If not, the field says why. */
  check: () => boolean
  problem: string | undefined
}

interface FormFileOptions {
  isOptional?: boolean
  /** Filled in from the file's name, unless the user has typed one. */
  title?: { get: () => string; set: (title: string) => void }
}

function problemWith({ phase }: UploadState, isOptional: boolean): string | undefined {
  if (phase === 'sending' || phase === 'scanning') return 'Wait until the file has been uploaded and scanned.'
  if (phase === 'done') return undefined
  if (!isOptional) return 'Upload a file to continue.'
  // Going on would quietly leave out a file that the user meant to send.
  return phase === 'failed' || phase === 'cancelled' ? 'The file was not uploaded. Try again, or remove it.' : undefined
}

export function useFormFile({ isOptional = false, title }: FormFileOptions = {}): FormFile {
  const uploads = useUploads()
  const zone = uploads.zone()
  const [checkedIn, setCheckedIn] = useState<UploadState['phase']>()
  const suggested = useRef('')
  const problem = problemWith(zone.state, isOptional)

  function start(file: File): void {
    if (title && [suggested.current, ''].includes(title.get())) {
      suggested.current = titleFromFileName(file.name)
      title.set(suggested.current)
    }
    zone.start(file)
  }

  return {
    upload: { ...zone, start },
    uploaded: uploads.files[0],
    isInUse: uploads.isBusy || uploads.files.length > 0,
    problem: checkedIn === zone.state.phase ? problem : undefined,
    check() {
      setCheckedIn(zone.state.phase)
      return !problem
    },
  }
}

interface FileFieldProps {
  label: string
  file: FormFile
  /** A further rule for the file's name. */
  nameProblem?: (name: string) => string | undefined
}

export function FileField({ label, file, nameProblem }: FileFieldProps): ReactNode {
  return (
    <fieldset className={styles.group}>
      <legend>{label}</legend>
      <Stack gap={3}>
        <UploadZone label="Upload" upload={file.upload} check={({ name }) => nameProblem?.(name)} />
        {file.problem && <Alert tone="warning">{file.problem}</Alert>}
      </Stack>
    </fieldset>
  )
}
