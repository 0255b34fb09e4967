import { type ReactNode, useMemo } from 'react'
import { accountFinder } from '~shared/mandate-code'
import { useViewer } from '~portal/domain/users/viewer'
import { Alert } from '~portal/ui/Alert'

interface OneClientWarningProps {
  fileName: string | null | undefined
  clientIds: string[]
  /** Further accounts receive it: those outside the user's regions, or all that a template is used for. */
  hasOthers?: boolean
}

/** Allowed, but probably a slip that shows one client's affairs to others. */
export function OneClientWarning({ fileName, clientIds, hasOthers }: OneClientWarningProps): ReactNode {
  const { selectableAccounts } = useViewer()
  const findAccounts = useMemo(() => accountFinder(selectableAccounts), [selectableAccounts])
  const owner = findAccounts(fileName ?? '').find(
    ({ account }) => hasOthers || clientIds.some((other) => other !== account.id),
  )?.account
  if (!owner) return null
  return (
    <Alert tone="warning" title="Is this meant for one client?">
      The file name holds the mandate code of {owner.name}, but other accounts will receive it.
    </Alert>
  )
}
