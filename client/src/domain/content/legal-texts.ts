import { countryInfo } from '~portal/domain/accounts/countries'
import { operatorContent, plainText } from '~portal/lib/operator-content'
import { BUILT_IN_TEXTS } from './built-in-texts'

export type LegalTextName = keyof typeof BUILT_IN_TEXTS

export interface LegalText {
  /** The operator wrote it. */
  isOwn: boolean
  title?: string
  /** A heading is plain text, and a body is HTML. */
  topics: { heading?: string; anchor?: string; body: string }[]
}

export const audienceIn = (country: string | null): string => `${countryInfo(country).audience} investors`

/** The operator's text, or else the built-in one. `audience` stands in for `{audience}`. */
export function legalText(name: LegalTextName, audience = audienceIn(null)): LegalText {
  const own = operatorContent().texts[name]
  const { title, topics } = own ?? BUILT_IN_TEXTS[name]
  const filled = (html: string): string => html.replaceAll('{audience}', audience)
  return {
    isOwn: own !== undefined,
    title: title && plainText(filled(title)),
    topics: topics.map(({ heading, anchor, body }) => ({
      heading: heading && plainText(filled(heading)),
      anchor,
      body: filled(body),
    })),
  }
}
