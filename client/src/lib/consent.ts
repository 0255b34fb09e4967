import { createStore, useStore } from './store'

const STORAGE_KEY = 'client-portal.consent'
const FUNCTIONAL = '0'
const FULL = '4'

/** Third-party content may load only with `full`. */
export type Consent = 'functional' | 'full'

/** 0 is functional only, 1 to 4 is full, and anything else is undecided. */
function consentOf(value: string | null): Consent | undefined {
  if (value === FUNCTIONAL) return 'functional'
  return /^[1-4]$/.test(value ?? '') ? 'full' : undefined
}

const consent = createStore(consentOf(null))
export const consentSettingsAreOpen = createStore(false)

export const useConsent = (): Consent | undefined => useStore(consent)
export const openConsentSettings = (): void => consentSettingsAreOpen.set(true)

/** Reads the stored choice, and follows what other tabs do to it. */
export function restoreConsent(): void {
  const read = (): void => consent.set(consentOf(localStorage.getItem(STORAGE_KEY)))
  read()
  window.addEventListener('storage', read)
}

export function saveConsent(choice: Consent): void {
  localStorage.setItem(STORAGE_KEY, choice === 'full' ? FULL : FUNCTIONAL)
  consent.set(choice)
  consentSettingsAreOpen.set(false)
}
