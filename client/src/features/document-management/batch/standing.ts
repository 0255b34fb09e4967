import { UPLOAD_MESSAGES } from '~portal/lib/upload-rules'
import type { Tone } from '~portal/ui/Badge'
import { NOT_CHECKED } from './holds'
import type { FileRow } from './use-publishing'

/** In the order of the summary. */
export const STAGES = {
  published: 'positive',
  ready: 'info',
  publishing: 'neutral',
  uploading: 'neutral',
  'held back': 'warning',
  failed: 'negative',
  'not known': 'warning',
} satisfies Record<string, Tone>

/** Where a file stands, in words. */
export interface Standing {
  stage: keyof typeof STAGES
  label: string
  text?: string
  canRetry?: boolean
}

export function standingOf({ upload, sending, hold, isSendable }: FileRow): Standing {
  if (sending?.status === 'saved') return { stage: 'published', label: 'Published' }
  if (sending?.status === 'waiting') return { stage: 'publishing', label: 'Waiting its turn' }
  if (sending?.status === 'sending') return { stage: 'publishing', label: 'Publishing' }
  if (sending?.status === 'not known')
    return { stage: 'not known', label: 'Not known', text: sending.message.text, canRetry: true }
  if (upload.phase === 'refused') return { stage: 'failed', label: 'Refused', text: upload.message }
  if (hold) return { stage: 'held back', ...hold, canRetry: hold.label === NOT_CHECKED }
  if (upload.phase === 'failed')
    return { stage: 'failed', label: UPLOAD_MESSAGES.failed, text: upload.message, canRetry: upload.canRetry }
  if (sending) return { stage: 'failed', label: 'Failed', text: sending.message.text, canRetry: true }
  if (isSendable) return { stage: 'ready', label: 'Ready' }
  if (upload.phase === 'sending')
    return { stage: 'uploading', label: upload.fraction > 0 ? 'Uploading' : 'Waiting to upload' }
  return { stage: 'uploading', label: upload.phase === 'scanning' ? 'Scanning for malware' : 'Checking' }
}

export const needsAttention = (row: FileRow): boolean =>
  ['held back', 'failed', 'not known'].includes(standingOf(row).stage)
