import { createStore, useStore } from './store'

const STORAGE_KEY = 'client-portal.consent'
const FUNCTIONAL = '0'
const FULL = '4'

export interface Consent {
  /** The user has made a choice, whichever it is. */
  gaveGDPRConsent: boolean
  hasFunctionalGDPRConsent: boolean
  /** Third-party content may load. */
  hasFullGDPRConsent: boolean
}

/** 0 is functional only, 1 to 4 is full, and anything else is undecided. */
function consentOf(value: string | null): Consent {
  const hasFullGDPRConsent = /^[1-4]$/.test(value ?? '')
  const gaveGDPRConsent = hasFullGDPRConsent || value === FUNCTIONAL
  return { gaveGDPRConsent, hasFunctionalGDPRConsent: gaveGDPRConsent, hasFullGDPRConsent }
}

const consent = createStore(consentOf(null))
export const consentSettingsAreOpen = createStore(false)

export const useConsent = (): Consent => useStore(consent)
export const openConsentSettings = (): void => consentSettingsAreOpen.set(true)

/** Reads the stored choice, and follows what other tabs do to it. */
export function restoreConsent(): void {
  const read = (): void => consent.set(consentOf(localStorage.getItem(STORAGE_KEY)))
  read()
  window.addEventListener('storage', read)
}

export function saveConsent(choice: 'functional' | 'full'): void {
  const value = choice === 'full' ? FULL : FUNCTIONAL
  localStorage.setItem(STORAGE_KEY, value)
  consent.set(consentOf(value))
  consentSettingsAreOpen.set(false)
}
