import { session } from '~portal/api/session'

// The account last selected in this tab. It is kept per user, so that the next person never inherits it.

const storageKey = (): string => `client-portal.account.${session.get()?.claims.sub}`

export function lastAccountId(): string | undefined {
  return sessionStorage.getItem(storageKey()) ?? undefined
}

export function rememberAccount(id: string): void {
  sessionStorage.setItem(storageKey(), id)
}

export function forgetAccount(id: string): void {
  if (lastAccountId() === id) sessionStorage.removeItem(storageKey())
}
