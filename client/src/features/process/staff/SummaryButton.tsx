import { Mail } from 'lucide-react'
import type { ReactNode } from 'react'
import { submissionsApi } from '~contract/submissions'
import { write } from '~portal/api/write'
import { useAccount } from '~portal/domain/accounts/account'
import { useSave } from '~portal/domain/editing/use-save'
import { Button } from '~portal/ui/Button'

export function SummaryButton(): ReactNode {
  const { id: clientId, name } = useAccount()
  const send = useSave(
    () => write(submissionsApi.sendSummary, { body: { clientId } }, 'none', { about: `Summary to ${name}` }),
    { done: 'Summary has been emailed to client', failed: "Your summary email couldn't be sent. Try sending again" },
  )
  return (
    <Button icon={Mail} isPending={send.isPending} onPress={() => send.run()}>
      Send summary by e-mail
    </Button>
  )
}
