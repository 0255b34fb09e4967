import { errorMessage, hasStatus } from './errors'
import { PARTLY_READ } from './require-whole'
import { notify } from './notices'
import { Abandoned } from './questions'

/** An `onError` that shows a catalogued text. Where trying again cannot help, the server's reason follows it. */
export function failureNotice(text: string): (error: unknown) => void {
  return (error) => {
    if (error instanceof Abandoned) return
    const isFinal = hasStatus(error, 400, 403, 404, 409) || errorMessage(error) === PARTLY_READ
    notify.error(isFinal ? `${text} (${errorMessage(error)})` : text)
  }
}
