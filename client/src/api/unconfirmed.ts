// A doubt ends with its page or its sign-in, while kept input outlasts both. So the tab also notes each subject that has
// been sent without an answer, as a number that names nothing to the next user.
import { session } from './session'
import type { Write } from './write'

function keyOf({ subject }: Write): string {
  const text = `${session.get()?.claims.sub} ${subject}`
  return `client-portal.unconfirmed.${[...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0)}`
}

export const isNotedAsUnconfirmed = (write: Write): boolean => sessionStorage.getItem(keyOf(write)) !== null

export function noteAsUnconfirmed(write: Write, isUnconfirmed: boolean): void {
  if (isUnconfirmed && !write.isRepeatable) sessionStorage.setItem(keyOf(write), '')
  else sessionStorage.removeItem(keyOf(write))
}
