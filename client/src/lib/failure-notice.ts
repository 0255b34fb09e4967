import { errorMessage, hasStatus } from './errors'
import { notify } from './notices'

/** An `onError` that shows a catalogued text. Where trying again cannot help, the server's reason follows it. */
export function failureNotice(text: string): (error: unknown) => void {
  return (error) => void notify.error(hasStatus(error, 400, 403, 404, 409) ? `${text} (${errorMessage(error)})` : text)
}
