import type { ReactNode } from 'react'
import { Navigate } from 'react-router-dom'
import { maxPasswordDays, passwordHasExpired } from '~portal/api/password-age'
import { useSession } from '~portal/api/session'
import { signOut } from '~portal/api/sign-out'
import { links } from '~portal/lib/links'
import { Button, ButtonLink } from '~portal/ui/Button'
import { AuthPanel, BackToSignIn } from './AuthPanel'
import { ChangePasswordForm } from './ChangePasswordForm'
import { useEntryState } from './entry-state'

const TITLE = 'Update your password'

export default function ForceResetPage(): ReactNode {
  const current = useSession()
  const entry = useEntryState()
  if (!current) {
    return (
      <AuthPanel
        title={TITLE}
        lead="Your password must be reset before you can sign in. We will e-mail you a code to do so."
      >
        <ButtonLink to={links.forgotPassword} state={entry} variant="primary">
          Reset your password
        </ButtonLink>
        <BackToSignIn />
      </AuthPanel>
    )
  }
  // The sign-in route knows where a signed-in user lands.
  if (!passwordHasExpired(current)) return <Navigate to={links.login} state={entry} replace />
  return (
    <AuthPanel
      title={TITLE}
      lead={`A password lasts ${maxPasswordDays(current)} days, and yours has expired. Choose a new one to continue.`}
    >
      <ChangePasswordForm email={current.claims.email} />
      <Button variant="quiet" onPress={signOut}>
        Sign out
      </Button>
    </AuthPanel>
  )
}
