export const PAGE_STATES = ['loading', 'empty', 'failed', 'overfull'] as const
export type PageState = (typeof PAGE_STATES)[number]

/** A page of the portal, and the scenarios that show it in each state. */
export interface PortalPage {
  /** Its name in the path table, or its widget's code, as words with hyphens. */
  id: string
  title: string
  /** As the path table has it. */
  path: string
  /** Who has data on it, if it is not for those who are signed out. */
  as?: string
  /** An address at which they have. */
  to: string
  /** It loads nothing, so it waits or fails only once its form is sent. */
  isForm: boolean
  /** A state that the page cannot have is left out. */
  scenarios: Partial<Record<PageState, string>>
}
