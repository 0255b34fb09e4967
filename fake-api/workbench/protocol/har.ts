import * as z from 'zod'
import { flag, keepRealData } from './operation'
import { email, type Place, portalPath, type Verdict } from './schemas'

export const MAX_HAR_MEGABYTES = 256

/** Strict, since an `anonymize` that was passed over would leave real people in the sandbox. */
export const harOptions = z.strictObject({
  /** Masks the replies on the way in, so that the sandbox never holds the real ones. */
  anonymise: flag.optional(),
  /** Leaves the report unmasked. */
  keepRealData,
  /** In place of the persona and the page that the file suggests. */
  as: email.optional(),
  to: portalPath.optional(),
})
export type HarOptions = z.output<typeof harOptions>

export const SKIP_REASONS = {
  foreign: 'Not a call of the contract, such as a page, a script or an image',
  signIn: 'Sign-in, which the fake does itself',
  preflight: 'A CORS preflight',
  cancelled: 'No reply (status 0): it was cancelled at once, or by loading another page',
  notModified: 'Not modified (304), and the file has no earlier body for it',
  redirect: 'A redirect',
  noBody: "The browser did not save the reply's body",
  bodyApart: "The body is in a separate file: record with content 'embed'",
  cutShort: "The browser cut the reply's body short",
  notText: "The reply's body is not text. It may have been saved while still compressed",
  noRequestBody: "The request's body is missing or cannot be read, so it is not known what the reply answers",
  noUnits:
    "It has figures, and the file has no config.json to give their units. Set 'units' with PUT /config, and import it again",
  tooLarge: 'The reply is larger than 10 MB',
  signedLinks: 'Signed links to storage or their scan: the fake gives its own',
  unreadable: 'The entry is not as the HAR format describes it',
} as const
export type SkipReason = keyof typeof SKIP_REASONS

interface TakenCall {
  endpoint: string
  method: string
  path: string
  /** 0 for a network failure or a timeout. */
  status: number
  departures?: Verdict
}

export interface SkippedCalls {
  reason: string
  count: number
  /** The first few, as method and address without the query. */
  examples: string[]
}

export interface HarReport {
  taken: TakenCall[]
  skipped: SkippedCalls[]
  /** Who is signed in, and on which page, when `portalUrl` is opened. */
  start: Place
  portalUrl: string
  /** Recorded id to the seeded one that answers what was not recorded. */
  standIns: Record<string, string>
  /** What is masked, and when. */
  notice: string
}

export const isHarName = (name: string): boolean => /\.har(\.json|\.txt)?$/i.test(name.trim())
