import { type ReactNode, useState } from 'react'
import { isCompanySignIn, maxPasswordDays } from '~portal/api/password-age'
import { useSession } from '~portal/api/session'
import { useViewer } from '~portal/domain/users/viewer'
import { Alert } from '~portal/ui/Alert'
import { Card } from '~portal/ui/Card'
import { SettingsPage } from '~portal/domain/users/SettingsPage'
import styles from './Auth.module.css'
import { ChangePasswordForm } from './ChangePasswordForm'

function PasswordCard(): ReactNode {
  const current = useSession()
  const { email, isInternal } = useViewer()
  const [changes, setChanges] = useState(0)
  if (!current) return null
  const lifetime = isInternal ? undefined : `A password lasts ${maxPasswordDays(current)} days.`
  return (
    <Card title="Change password" description={lifetime}>
      {isCompanySignIn(current) ? (
        <Alert>You signed in with single sign-on, so your password is managed by your company account.</Alert>
      ) : (
        <div className={styles.narrow}>
          <ChangePasswordForm key={changes} email={email} onChanged={() => setChanges(changes + 1)} />
        </div>
      )}
    </Card>
  )
}

export default function ChangePasswordPage(): ReactNode {
  return (
    <SettingsPage>
      <PasswordCard />
    </SettingsPage>
  )
}
