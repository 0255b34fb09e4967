import { errorMessage } from './errors'
import { Abandoned } from './questions'
import { createStore } from './store'

const SHOWN_MS = 4000
const FADE_MS = 1000
export const UNDO_WINDOW_MS = 5000

export type NoticeKind = 'info' | 'success' | 'warning' | 'error' | 'undo'

export interface Notice {
  id: number
  kind: NoticeKind
  text: string
  /** What it is about, where its text is a fixed one. */
  subject?: string
  fading: boolean
  onUndo?: () => void
}

export const notices = createStore<Notice[]>([])
let lastId = 0

export function dismissNotice(id: number): void {
  notices.set(notices.get().filter((notice) => notice.id !== id))
}

function show(kind: NoticeKind, text: string, subject?: string, onUndo?: () => void): number {
  const id = ++lastId
  const shownMs = onUndo ? UNDO_WINDOW_MS : SHOWN_MS
  // A repeat replaces its twin, but each undo stands for a change of its own.
  const others = notices.get().filter((notice) => onUndo !== undefined || notice.text !== text)
  notices.set([...others, { id, kind, text, subject, onUndo, fading: false }])
  setTimeout(
    () => notices.set(notices.get().map((notice) => (notice.id === id ? { ...notice, fading: true } : notice))),
    shownMs,
  )
  setTimeout(() => dismissNotice(id), shownMs + FADE_MS)
  return id
}

/** Those that take a text return the notice's id. */
export const notify = {
  info: (text: string, subject?: string): number => show('info', text, subject),
  success: (text: string): number => show('success', text),
  warning: (text: string): number => show('warning', text),
  error: (text: string): number => show('error', text),
  undo: (text: string, subject: string, onUndo: () => void): number => show('undo', text, subject, onUndo),
  failure: (error: unknown): void => void (error instanceof Abandoned || show('error', errorMessage(error))),
}
