import type { ReactNode } from 'react'
import { isCompanySignIn } from '~portal/api/password-age'
import { deviceKeyOf } from '~portal/api/renew-tokens'
import { useSession } from '~portal/api/session'
import { SettingsPage } from '~portal/domain/users/SettingsPage'
import { getConfig } from '~portal/lib/config'
import { Alert } from '~portal/ui/Alert'
import { DevicesCard } from './DevicesCard'
import { MethodsCard } from './MethodsCard'

function Cards(): ReactNode {
  const current = useSession()
  const { secondFactor } = getConfig()
  if (!current) return null
  if (!secondFactor) return <Alert>Two-step verification cannot be set up in this portal.</Alert>
  if (isCompanySignIn(current))
    return <Alert>You signed in with single sign-on, so any second step is managed by your company account.</Alert>
  return (
    <>
      <MethodsCard email={current.claims.email} {...secondFactor} />
      <DevicesCard keyInUse={deviceKeyOf(current)} />
    </>
  )
}

export default function TwoStepPage(): ReactNode {
  return (
    <SettingsPage>
      <Cards />
    </SettingsPage>
  )
}
