import type { UserRecord } from '~contract/managed-users'
import { useViewer } from '~portal/domain/users/viewer'

/** Whether the user also works outside the admin's regions. Their links are then all that the admin can change. */
export function useIsShared({ userId, isRemovable }: UserRecord): boolean {
  return useViewer().userId !== userId && isRemovable === false
}
