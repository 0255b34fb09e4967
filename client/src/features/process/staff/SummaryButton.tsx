import { Mail } from 'lucide-react'
import type { ReactNode } from 'react'
import { submissionsApi } from '~contract/submissions'
import { useWrite } from '~portal/api/use-write'
import { useAccount } from '~portal/domain/accounts/account'
import { failureNotice } from '~portal/lib/failure-notice'
import { notify } from '~portal/lib/notices'
import { useAction } from '~portal/lib/use-action'
import { Button } from '~portal/ui/Button'

export function SummaryButton(): ReactNode {
  const { id: clientId } = useAccount()
  const write = useWrite()
  const send = useAction(async () => {
    await write(submissionsApi.sendSummary, { body: { clientId } }, 'none')
    notify.success('Summary has been emailed to client')
  }, failureNotice("Your summary email couldn't be sent. Try sending again"))
  return (
    <Button icon={Mail} isPending={send.isPending} onPress={() => send.run()}>
      Send summary by e-mail
    </Button>
  )
}
