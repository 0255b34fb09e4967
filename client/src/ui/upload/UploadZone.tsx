import { X } from 'lucide-react'
import { type ReactNode, useRef, useState } from 'react'
import { getConfig } from '~portal/lib/config'
import { documentProblem, documentRulesText, type UploadState, type ZoneUpload } from '~portal/lib/upload-rules'
import { Alert } from '../Alert'
import { Button } from '../Button'
import { useObjection } from '../form/objections'
import { Row, Stack } from '../Layout'
import { DropZone } from './DropZone'
import { UploadStatus } from './UploadStatus'

interface UploadZoneProps {
  label: string
  upload: ZoneUpload
  /** The form cannot go on without a file. */
  isRequired?: boolean
  /** A further rule. It returns the message for a file that breaks it. */
  check?: (file: File) => string | undefined
}

/** Why the form cannot go on. It would quietly leave out a file that the user meant to send. */
function obstacleIn(state: UploadState, isRequired: boolean): string | undefined {
  if (state.phase === 'done') return undefined
  if (state.phase === 'sending' || state.phase === 'scanning')
    return 'Wait until the upload has finished, or cancel it.'
  if (isRequired) return 'Upload a file to continue.'
  if (state.phase === 'empty') return undefined
  const canRetry = state.phase === 'cancelled' || (state.phase === 'failed' && state.canRetry)
  return canRetry ? 'Retry or remove the file that did not arrive.' : 'Remove the refused file, or choose another.'
}

/** A drop zone for one document, which uploads as soon as it is chosen. */
export function UploadZone({ label, upload, isRequired = false, check }: UploadZoneProps): ReactNode {
  const { state } = upload
  const group = useRef<HTMLDivElement>(null)
  const holdsFile = state.phase === 'sending' || state.phase === 'scanning' || state.phase === 'done'

  const [heldIn, setHeldIn] = useState<UploadState['phase']>()
  if (heldIn && heldIn !== state.phase) setHeldIn(undefined)
  const obstacle = obstacleIn(state, isRequired)
  useObjection({
    focus: group,
    objects() {
      setHeldIn(state.phase)
      return obstacle !== undefined
    },
  })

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
        {state.phase === 'refused' && !isRequired && (
          <Row>
            <Button variant="quiet" icon={X} onPress={clear}>
              Remove the refused file
            </Button>
          </Row>
        )}
        <UploadStatus upload={{ ...upload, start: choose, clear }} />
        {heldIn && obstacle && <Alert tone="warning">{obstacle}</Alert>}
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
