// What `site` and `serve` make of an operator's content folder. It travels in the portal's page, as JSON.

export const CONTENT_ELEMENT_ID = 'operator-content'

export const TEXT_NAMES = ['legal', 'disclaimer', 'security', 'sign-in'] as const
type TextName = (typeof TEXT_NAMES)[number]

/** Every string is HTML that was made from Markdown, and holds no script. */
export interface OperatorText {
  title?: string
  /** Only what comes before the first second-level heading has no heading. */
  topics: { heading?: string; anchor?: string; body: string }[]
}

export interface OperatorContent {
  texts: Partial<Record<TextName, OperatorText>>
  logo?: string
  fonts: { url: string; weight: string }[]
}
