import { useEffect, useState } from 'react'
import type { UploadedFile } from '~contract/uploads'
import { errorMessage } from '~portal/lib/errors'
import { fewAtATime } from '~portal/lib/few-at-a-time'
import { useKeptInput } from '~portal/lib/kept-input'
import { UPLOAD_MESSAGES, type UploadState, type ZoneUpload } from '~portal/lib/upload-rules'
import { UploadError, uploadFile, type UploadKind } from './upload'

export interface Uploads {
  /** The upload of the drop zone with this name. */
  zone: (name?: string) => ZoneUpload
  /** The files that passed their scan. */
  files: UploadedFile[]
  isBusy: boolean
  /** Empties every zone. */
  reset: () => void
}

const isUnderWay = (state: UploadState): boolean => state.phase === 'sending' || state.phase === 'scanning'

/** What a zone shows after the user has signed in again. Only a file that had arrived is still of use. */
function afterSignIn(state: UploadState): UploadState {
  if (!('file' in state)) return state
  const { name, size } = state.file
  if (state.phase === 'done') return { ...state, file: { name, size } }
  return { phase: 'refused', message: `${name} had not arrived when your session ended. Please choose it again.` }
}

/**
 * The uploads of one form. A failed transfer ends all that are under way; a failed scan drops only its own file.
 * In a batch, files go a few at a time, and each fails alone.
 */
export function useUploads(kind: UploadKind = 'documents', { isBatch = false } = {}): Uploads {
  // A picture cannot be shown or cropped without its bytes.
  const kept = useKeptInput(`uploads of ${kind}`, (): Record<string, UploadState> | undefined =>
    kind === 'documents'
      ? Object.fromEntries(Object.entries(states).map(([name, state]) => [name, afterSignIn(state)]))
      : undefined,
  )
  const [states, setStates] = useState<Record<string, UploadState>>(kept ?? {})
  const [running] = useState(() => new Map<string, { file: File; controller: AbortController }>())
  const [inTurn] = useState(fewAtATime)
  useEffect(() => () => running.forEach(({ controller }) => controller.abort()), [running])

  const show = (name: string, state: UploadState): void => setStates((current) => ({ ...current, [name]: state }))

  function finish(name: string, state: UploadState): void {
    running.get(name)?.controller.abort()
    running.delete(name)
    show(name, state)
  }

  async function start(name: string, file: File): Promise<void> {
    finish(name, { phase: 'sending', file, fraction: 0 })
    const controller = new AbortController()
    const { signal } = controller
    running.set(name, { file, controller })
    const report = (state: UploadState): void => void (signal.aborted || show(name, state))
    function upload(): Promise<UploadedFile> {
      signal.throwIfAborted()
      return uploadFile(kind, file, {
        signal,
        onProgress: (fraction) => report({ phase: 'sending', file, fraction }),
        onScanning: () => report({ phase: 'scanning', file }),
      })
    }
    try {
      const uploaded = await (isBatch ? inTurn(upload) : upload())
      if (!signal.aborted) finish(name, { phase: 'done', file, uploaded })
    } catch (error) {
      if (signal.aborted) return
      const reason = error instanceof UploadError ? error.reason : undefined
      finish(name, {
        phase: 'failed',
        file,
        message: errorMessage(error),
        canRetry: reason !== 'malware' && reason !== 'changed',
      })
      if (isBatch || reason !== 'transferFailed') return
      for (const [other, { file }] of running) {
        finish(other, { phase: 'failed', file, message: UPLOAD_MESSAGES.transferFailed, canRetry: true })
      }
    }
  }

  return {
    zone: (name = 'file') => ({
      state: states[name] ?? { phase: 'empty' },
      start: (file) => void start(name, file),
      refuse: (message) => finish(name, { phase: 'refused', message }),
      cancel() {
        const file = running.get(name)?.file
        if (file) finish(name, { phase: 'cancelled', file })
      },
      clear: () => finish(name, { phase: 'empty' }),
    }),
    files: Object.values(states).flatMap((state) => (state.phase === 'done' ? state.uploaded : [])),
    isBusy: Object.values(states).some(isUnderWay),
    reset: () => Object.keys(states).forEach((name) => finish(name, { phase: 'empty' })),
  }
}
