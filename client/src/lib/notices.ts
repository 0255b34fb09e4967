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
  /** A later notice with the same topic replaces it. */
  topic?: string
  fading: boolean
  onUndo?: () => void
}

export const notices = createStore<Notice[]>([])
let lastId = 0

export function dismissNotice(id: number): void {
  notices.set(notices.get().filter((notice) => notice.id !== id))
}

export function withdrawNotices(topic: string): void {
  notices.set(notices.get().filter((notice) => notice.topic !== topic))
}

function add(notice: Omit<Notice, 'id' | 'fading'>): number {
  const { topic, text, onUndo } = notice
  // A repeat replaces its twin, but each undo stands for a change of its own.
  const isReplaced = (other: Notice): boolean =>
    topic ? other.topic === topic : !other.topic && !onUndo && other.text === text
  notices.set([...notices.get().filter((other) => !isReplaced(other)), { ...notice, id: ++lastId, fading: false }])
  return lastId
}

function show(notice: Omit<Notice, 'id' | 'fading'>): number {
  const id = add(notice)
  const shownMs = notice.onUndo ? UNDO_WINDOW_MS : SHOWN_MS
  setTimeout(
    () => notices.set(notices.get().map((other) => (other.id === id ? { ...other, fading: true } : other))),
    shownMs,
  )
  setTimeout(() => dismissNotice(id), shownMs + FADE_MS)
  return id
}

/** Those that take a text return the notice's id. */
export const notify = {
  info: (text: string, subject?: string): number => show({ kind: 'info', text, subject }),
  success: (text: string): number => show({ kind: 'success', text }),
  warning: (text: string): number => show({ kind: 'warning', text }),
  error: (text: string, subject?: string, topic?: string): number => show({ kind: 'error', text, subject, topic }),
  undo: (text: string, subject: string, onUndo: () => void): number => show({ kind: 'undo', text, subject, onUndo }),
  /** It stays until it is dismissed or withdrawn. */
  lasting: (kind: NoticeKind, text: string, subject?: string, topic?: string): number =>
    add({ kind, text, subject, topic }),
  failure: (error: unknown): void => void (error instanceof Abandoned || notify.error(errorMessage(error))),
}
