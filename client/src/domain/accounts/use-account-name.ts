import { MISSING } from '~portal/lib/format'
import { useViewer } from '../users/viewer'

/** Documents carry only their account's id. */
export function useAccountName(): (clientId: string | null) => string {
  const { selectableAccounts } = useViewer()
  return (clientId) => selectableAccounts.find(({ id }) => id === clientId)?.name ?? clientId ?? MISSING
}
