import { type ReactNode, useRef } from 'react'
import { getConfig } from '../../lib/config'
import { documentProblem, documentRulesText, type ZoneUpload } from '../../lib/upload-rules'
import { Alert } from '../Alert'
import { Stack } from '../Layout'
import { DropZone } from './DropZone'
import { UploadStatus } from './UploadStatus'

interface UploadZoneProps {
  label: string
  upload: ZoneUpload
  /** A further rule. It returns the message for a file that breaks it. */
  check?: (file: File) => string | undefined
}

/** A drop zone for one document, which uploads as soon as it is chosen. */
export function UploadZone({ label, upload, check }: UploadZoneProps): ReactNode {
  const { state } = upload
  const group = useRef<HTMLDivElement>(null)
  const holdsFile = state.phase === 'sending' || state.phase === 'scanning' || state.phase === 'done'

  // The control that was used is about to go, and would take the keyboard's place in the form with it.
  const keepFocus = (): void => group.current?.focus()

  function choose(file: File): void {
    const problem = documentProblem(file) ?? check?.(file)
    if (problem) return upload.refuse(problem)
    keepFocus()
    upload.start(file)
  }

  function clear(): void {
    keepFocus()
    upload.clear()
  }

  return (
    <div ref={group} tabIndex={-1} role="group" aria-label={label}>
      <Stack gap={3}>
        {'message' in state && <Alert tone="negative">{state.message}</Alert>}
        <UploadStatus upload={{ ...upload, start: choose, clear }} />
        {!holdsFile && (
          <DropZone
            label={label}
            rules={documentRulesText()}
            extensions={getConfig().uploads.extensions}
            onFile={choose}
            onRefuse={upload.refuse}
          />
        )}
      </Stack>
    </div>
  )
}
