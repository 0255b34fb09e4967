import * as z from 'zod'
import { readStored } from '~portal/lib/stored'
import { lastEnding, session, storageKey } from './session'

// The page that a tab set out for is kept for the tab, so that it outlasts any detour on the way to signing in.

/** With a `userId`, it is where that user's sign-in was cut short, and is nobody else's. */
const returnPage = z.object({ address: z.string(), userId: z.string().optional() })
const handedOver = z.object({ email: z.string(), page: returnPage.optional() })

const key = (): string => storageKey('return-page')

export function rememberPage(address: string): void {
  const ending = lastEnding.get()
  if (ending?.how === 'signed-out') return
  sessionStorage.setItem(key(), JSON.stringify({ address, userId: session.get()?.claims.sub ?? ending?.userId }))
}

export function returnPageOf(userId: string): string | undefined {
  const page = readStored(sessionStorage, key(), returnPage)
  return (page?.userId ?? userId) === userId ? page?.address : undefined
}

export function forgetPage(): void {
  sessionStorage.removeItem(key())
}

/** The link in a code's mail opens a new tab. */
export function handPageOver(email: string): void {
  localStorage.setItem(key(), JSON.stringify({ email, page: readStored(sessionStorage, key(), returnPage) }))
}

export function takePageOver(email: string): void {
  const handed = readStored(localStorage, key(), handedOver)
  localStorage.removeItem(key())
  if (handed?.email === email && handed.page) sessionStorage.setItem(key(), JSON.stringify(handed.page))
}
