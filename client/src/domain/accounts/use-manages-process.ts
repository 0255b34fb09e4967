import { useAccount } from './account'
import { useViewer, worksIn } from '../users/viewer'

/** Whether the user is staff of the account's region. */
export function useIsAccountStaff(): boolean {
  return worksIn(useViewer(), useAccount().region)
}

/** A deal captain counts as staff for the account's process and its requests. */
export function useManagesProcess(): boolean {
  const { isDealCaptain } = useAccount()
  return useIsAccountStaff() || isDealCaptain === true
}
