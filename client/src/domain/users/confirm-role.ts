import type { ExternalRole } from '~contract/common'
import { reconcile } from '../editing/reconcile'

interface NewLink {
  contactName: string
  /** What a colleague has given them since the form opened, if anything. */
  latest: string | null | undefined
  entered: ExternalRole
}

/** Linking a user again would replace their role, so a link that a colleague has made meanwhile is shown first. */
export async function confirmRoles(links: NewLink[]): Promise<void> {
  const copy = (role: (link: NewLink) => unknown): Record<string, unknown> =>
    Object.fromEntries(links.map(role).entries())
  await reconcile(
    { opened: copy(() => null), entered: copy(({ entered }) => entered), latest: copy(({ latest }) => latest) },
    Object.fromEntries(links.map(({ contactName }, index) => [index, { label: `Role of ${contactName}` }])),
  )
}
