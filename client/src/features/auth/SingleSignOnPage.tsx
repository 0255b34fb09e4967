import { type ReactNode, useEffect, useState } from 'react'
import { useLocation, useNavigate } from 'react-router-dom'
import { links } from '~portal/lib/links'
import { useAction } from '~portal/lib/use-action'
import { Alert } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Skeleton } from '~portal/ui/ViewState'
import { AuthPanel, BackToSignIn } from './AuthPanel'
import { failureText } from './failures'
import { finishSingleSignOn } from './finish-single-sign-on'
import { startSingleSignOn } from './single-sign-on'

export default function SingleSignOnPage(): ReactNode {
  const navigate = useNavigate()
  const { search } = useLocation()
  const [failure, setFailure] = useState<string>()
  const retry = useAction(startSingleSignOn)
  useEffect(() => {
    let isMounted = true
    finishSingleSignOn(search).then(
      // The sign-in route knows where a signed-in user lands.
      () => isMounted && navigate(links.login, { replace: true }),
      (error: unknown) => setFailure(failureText(error)),
    )
    return () => void (isMounted = false)
  }, [navigate, search])

  if (failure === undefined) {
    return (
      <AuthPanel title="Signing you in">
        <Skeleton height={120} />
      </AuthPanel>
    )
  }
  return (
    <AuthPanel title="Single sign-on failed" lead="The reply from your company's sign-in could not be accepted.">
      <Alert tone="negative">{failure}</Alert>
      <Button variant="primary" onPress={() => void retry.run()} isPending={retry.isPending}>
        Try again
      </Button>
      <BackToSignIn />
    </AuthPanel>
  )
}
