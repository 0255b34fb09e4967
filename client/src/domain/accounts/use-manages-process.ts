import { useAccount } from './account'
import { useViewer } from '../users/viewer'

/** Whether the user is staff of the account's region. */
export function useIsAccountStaff(): boolean {
  const { isStaff, regions } = useViewer()
  const { region } = useAccount()
  return isStaff && regions.includes(region)
}

/** A deal captain counts as staff for the account's process and its requests. */
export function useManagesProcess(): boolean {
  const { isDealCaptain } = useAccount()
  return useIsAccountStaff() || isDealCaptain
}
