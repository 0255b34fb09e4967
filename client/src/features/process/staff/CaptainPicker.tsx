import { X } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { flushSync } from 'react-dom'
import { managedUsersApi } from '~contract/managed-users'
import { type DealCaptain, PROCESS_LIMITS } from '~contract/process'
import { useApi } from '~portal/api/use-api'
import { useViewer } from '~portal/domain/users/viewer'
import { Avatar } from '~portal/ui/Avatar'
import { IconButton } from '~portal/ui/Button'
import { ComboInput } from '~portal/ui/inputs/ComboInput'
import { Muted, Stack } from '~portal/ui/Layout'
import { Loaded, Skeleton } from '~portal/ui/ViewState'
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
  const known = [
    ...assigned,
    ...(colleagues.data?.users ?? []).map((user) => ({ ...user, fullName: user.contactName })),
  ]
  const chosen = userIds.flatMap((id) => known.find(({ userId }) => userId === id) ?? [])
  const searchBox = useRef<HTMLElement>(null)

  /** Each change makes the search box anew, empty and closed, so it must be given the focus again. */
  function change(next: string[]): void {
    flushSync(() => onChange(next))
    searchBox.current?.focus()
  }

  return (
    <Stack>
      {chosen.map(({ userId, fullName, email }) => (
        <div key={userId} className={styles.captain}>
          <Avatar name={fullName} size={40} />
          <div>
            <strong>{fullName}</strong>
            <Muted small>{email}</Muted>
          </div>
          {isStaff && (
            <IconButton
              label={`Remove ${fullName}`}
              icon={X}
              onPress={() => change(userIds.filter((id) => id !== userId))}
            />
          )}
        </div>
      ))}
      {isStaff ? (
        <Loaded query={colleagues} skeleton={<Skeleton height={64} />}>
          {({ users }) => (
            <ComboInput
              key={userIds.length}
              focusRef={(element) => void (searchBox.current = element)}
              label="Add a deal captain"
              placeholder="Name or e-mail address"
              options={users
                .filter(({ enabled, userId }) => enabled && !userIds.includes(userId))
                .map(({ userId, contactName, email }) => ({ value: userId, label: contactName, detail: email }))}
              value=""
              onChange={(userId) => userId && change([...userIds, userId])}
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
