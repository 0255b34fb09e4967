import type { ReactNode } from 'react'
import { namesMandateCode } from '../../../../shared/mandate-code'
import { useViewer } from '../../../domain/users/viewer'
import { Alert } from '../../../ui/Alert'

interface OneClientWarningProps {
  /** Of a general document. */
  fileName: string | null | undefined
  clientIds: string[]
  /** Accounts outside the user's regions receive it too. */
  hasOthers?: boolean
}

/** Allowed, but probably a slip that shows one client's affairs to others. */
export function OneClientWarning({ fileName, clientIds, hasOthers }: OneClientWarningProps): ReactNode {
  const owner = useViewer().selectableAccounts.find(({ mandateCode }) => namesMandateCode(fileName ?? '', mandateCode))
  if (!owner || !(hasOthers || clientIds.some((id) => id !== owner.id))) return null
  return (
    <Alert tone="warning" title="Is this meant for one client?">
      The file name holds the mandate code of {owner.name}, but other accounts will receive it.
    </Alert>
  )
}
