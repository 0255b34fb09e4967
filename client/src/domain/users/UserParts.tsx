import type { ReactNode } from 'react'
import { Link } from 'react-router-dom'
import { externalRole, type ExternalRole } from '~contract/common'
import type { ManagedUser } from '~contract/managed-users'
import { MISSING } from '~portal/lib/format'
import { links } from '~portal/lib/links'
import { userStatus } from './user-labels'
import { Badge } from '~portal/ui/Badge'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { Muted } from '~portal/ui/Layout'

const STATUS_TONES = { Active: 'positive', Invited: 'info', Disabled: 'neutral', Unknown: 'neutral' } as const
const ROLE_OPTIONS = externalRole.options.map((role) => ({ value: role, label: role }))

export const ROLES_HINT = 'The Financial role sees only financial widgets and document categories.'

export function UserStatusBadge({ user }: { user: ManagedUser }): ReactNode {
  const status = userStatus(user)
  return <Badge tone={STATUS_TONES[status]}>{status}</Badge>
}

/** A table cell: a name, with what tells it from a namesake below. */
export function NameCell({ name, detail, to }: { name: string | null; detail: string | null; to?: string }): ReactNode {
  return (
    <>
      <div>{to ? <Link to={to}>{name}</Link> : (name ?? MISSING)}</div>
      <Muted small>{detail}</Muted>
    </>
  )
}

export function UserCell({ user }: { user: ManagedUser }): ReactNode {
  return <NameCell name={user.contactName} detail={user.email} to={links.user(user.userId)} />
}

interface RoleInputProps {
  label: string
  value: ExternalRole | null
  onChange: (role: ExternalRole) => unknown
}

/** For a table's column of roles. */
export function RoleInput({ label, value, onChange }: RoleInputProps): ReactNode {
  return (
    <RadioInput
      segmented
      hideLabel
      label={label}
      options={ROLE_OPTIONS}
      value={value ?? ('' as ExternalRole)}
      onChange={onChange}
    />
  )
}
