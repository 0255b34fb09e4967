import { session } from './session'

/** A map that is emptied when the user's sign-in ends. */
export function perUser<Value>(): Map<string, Value> {
  const values = new Map<string, Value>()
  let userId = session.get()?.claims.sub
  session.subscribe(() => {
    if (userId !== session.get()?.claims.sub) values.clear()
    userId = session.get()?.claims.sub
  })
  return values
}
