import type { ExternalRole } from '~contract/common'
import { askAfterRefresh } from '../editing/confirm-changes'

interface ExistingLink {
  contactName: string
  /** The role that they have been given since the form opened. */
  latest: string | null
  entered: ExternalRole
}

/** Linking a user again would replace their role, so a link that has been made meanwhile is shown first. */
export async function confirmRoles(links: ExistingLink[]): Promise<void> {
  const replaced = links
    .filter(({ latest, entered }) => latest !== entered)
    .map(({ contactName, latest, entered }) => {
      const role = latest ? `the ${latest} role` : 'a role that is not known'
      return `${contactName} now has ${role}, which you would replace with ${entered}.`
    })
  if (replaced.length === 0) return
  await askAfterRefresh({
    title: 'This link has been made meanwhile',
    body: replaced.join(' '),
    answers: { save: 'Replace the role' },
    dismissal: 'Keep editing',
  })
}
