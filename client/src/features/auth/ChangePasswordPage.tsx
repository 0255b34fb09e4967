import { type ReactNode, useState } from 'react'
import { maxPasswordDays } from '../../api/password-age'
import { useSession } from '../../api/session'
import { useViewer } from '../../domain/users/viewer'
import { Alert } from '../../ui/Alert'
import { Card } from '../../ui/Card'
import { Page } from '../../ui/Page'
import { SettingsPage } from '../../domain/users/SettingsPage'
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
      {current.method === 'sso' ? (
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
  const { isStaff, ownAccounts } = useViewer()
  // The other settings pages would refuse a client without an account, so they get no tabs.
  if (!isStaff && ownAccounts.length === 0) {
    return (
      <Page title="Settings" narrow>
        <PasswordCard />
      </Page>
    )
  }
  return (
    <SettingsPage>
      <PasswordCard />
    </SettingsPage>
  )
}
