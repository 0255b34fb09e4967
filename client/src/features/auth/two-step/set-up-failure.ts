import { leavesDoubt } from '~portal/api/evidence'
import { stepFailureText } from '../failures'

/** A verified app takes the old one's place at once, also if the reply that says so is lost. */
export function setUpFailureText(error: unknown): string {
  return leavesDoubt(error)
    ? 'We could not confirm this, but the app may be set up already. Keep it, and try again with its next code.'
    : stepFailureText(error)
}
