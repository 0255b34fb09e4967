import { LogOut } from 'lucide-react'
import type { ReactNode } from 'react'
import { signOut } from '~portal/api/sign-out'
import { Button } from '~portal/ui/Button'
import { Stack } from '~portal/ui/Layout'
import { type Loadable, Loaded } from '~portal/ui/ViewState'
import { LoginLayout } from './LoginLayout'

/** The user's own details could not be loaded, so there is no shell to show the failure in. */
export function Unavailable({ query }: { query: Loadable<unknown> }): ReactNode {
  return (
    <LoginLayout>
      <Stack gap={2}>
        <h1>Your details could not be loaded</h1>
        <Loaded query={query}>{() => null}</Loaded>
        <Button variant="quiet" icon={LogOut} onPress={signOut}>
          Sign out
        </Button>
      </Stack>
    </LoginLayout>
  )
}
