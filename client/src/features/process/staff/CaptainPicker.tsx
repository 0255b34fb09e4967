import { X } from 'lucide-react'
import type { ReactNode } from 'react'
import { managedUsersApi } from '../../../../contract/managed-users'
import { type DealCaptain, PROCESS_LIMITS } from '../../../../contract/process'
import { useApi } from '../../../api/use-api'
import { useViewer } from '../../../api/viewer'
import { Avatar } from '../../../ui/Avatar'
import { IconButton } from '../../../ui/Button'
import { ComboInput } from '../../../ui/inputs/ComboInput'
import { Muted, Stack } from '../../../ui/Layout'
import { Loaded, Skeleton } from '../../../ui/ViewState'
import styles from '../Process.module.css'

interface CaptainPickerProps {
  userIds: string[]
  onChange: (userIds: string[]) => void
  /** The present captains, who may work outside the regions that the user can list. */
  assigned: DealCaptain[]
}

export function CaptainPicker({ userIds, onChange, assigned }: CaptainPickerProps): ReactNode {
  // Only admins and contributors may list their colleagues.
  const { isStaff } = useViewer()
  const colleagues = useApi(managedUsersApi.listUsers, isStaff ? { query: { filterBy: 'INTERNAL' } } : null)
  const known = [...assigned, ...(colleagues.data?.users ?? []).map((user) => ({ ...user, fullName: user.contactName }))]
  const chosen = userIds.flatMap((id) => known.find(({ userId }) => userId === id) ?? [])
  return (
    <Stack>
      {chosen.map(({ userId, fullName, email }) => (
        <div key={userId} className={styles.captain}>
          <Avatar name={fullName} size={40} />
          <div><strong>{fullName}</strong><Muted small>{email}</Muted></div>
          {isStaff && <IconButton label={`Remove ${fullName}`} icon={X} onPress={() => onChange(userIds.filter((id) => id !== userId))} />}
        </div>
      ))}
      {isStaff ? (
        <Loaded query={colleagues} skeleton={<Skeleton height={64} />}>
          {({ users }) => (
            <ComboInput
              label="Add a deal captain"
              placeholder="Name or e-mail address"
              options={users.filter(({ enabled, userId }) => enabled && !userIds.includes(userId)).map(({ userId, contactName, email }) => ({ value: userId, label: contactName, detail: email }))}
              value=""
              onChange={(userId) => userId && onChange([...userIds, userId])}
              isDisabled={userIds.length >= PROCESS_LIMITS.dealCaptains}
            />
          )}
        </Loaded>
      ) : (
        <Muted small>An admin or a contributor can change the deal captains.</Muted>
      )}
    </Stack>
  )
}
