import type { ReactNode } from 'react'
import { namesMandateCode } from '~shared/mandate-code'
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
  const owner = useViewer().selectableAccounts.find(
    ({ id, mandateCode }) =>
      namesMandateCode(fileName ?? '', mandateCode) && (hasOthers || clientIds.some((other) => other !== id)),
  )
  if (!owner) return null
  return (
    <Alert tone="warning" title="Is this meant for one client?">
      The file name holds the mandate code of {owner.name}, but other accounts will receive it.
    </Alert>
  )
}
