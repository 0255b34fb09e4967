import { useLocation } from 'react-router-dom'

/** What the sign-in pages hand to each other, in the history rather than the URL. */
export interface EntryState {
  email?: string
}

export function useEntryState(): EntryState {
  return (useLocation().state as EntryState | null) ?? {}
}
