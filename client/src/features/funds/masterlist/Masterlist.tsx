import { LockKeyhole } from 'lucide-react'
import type { ReactNode } from 'react'
import { fundsApi, type MasterlistFund } from '~contract/funds'
import { useAccount } from '~portal/domain/accounts/account'
import { useApi } from '~portal/api/use-api'
import { useViewer } from '~portal/domain/users/viewer'
import { MESSAGES } from '~portal/lib/messages'
import { EmptyState, Loaded } from '~portal/ui/ViewState'

interface MasterlistProps {
  skeleton: ReactNode
  children: (funds: MasterlistFund[]) => ReactNode
}

/** Loads the masterlist. The widget is the account's but the list needs a role, so some who see the one lack the other. */
export function Masterlist({ skeleton, children }: MasterlistProps): ReactNode {
  const { isAltis, isAdmin } = useViewer()
  const clientId = useAccount().id
  const mayRead = isAltis || isAdmin
  const query = useApi(fundsApi.getWholesaleMasterlist, mayRead ? { body: { clientId } } : null)
  if (!mayRead) {
    return (
      <EmptyState icon={LockKeyhole} title={MESSAGES.unauthorisedRole}>
        The masterlist is for users of our fund selection service. Ask your relationship manager for access.
      </EmptyState>
    )
  }
  return (
    <Loaded query={query} skeleton={skeleton}>
      {({ funds }) =>
        funds.length > 0 ? (
          children(funds)
        ) : (
          <EmptyState title="The masterlist is empty">Funds appear here once we have approved them.</EmptyState>
        )
      }
    </Loaded>
  )
}
