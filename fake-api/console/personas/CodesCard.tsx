import { KeyRound } from 'lucide-react'
import type { ReactNode } from 'react'
import { Card } from '~portal/ui/Card'
import { DataTable } from '~portal/ui/table/DataTable'
import { EmptyState, Loaded } from '~portal/ui/ViewState'
import { useSandboxRead } from '../control'

const SOURCES = { app: 'Authenticator app', sms: 'Text message', email: 'E-mail' }

/** For a scenario's step. */
export function CodeOf({ email }: { email: string }): ReactNode {
  const code = useSandboxRead('listCodes', { live: true }).data?.find((entry) => entry.email === email)?.code
  return code && <code>{code}</code>
}

export function CodesCard(): ReactNode {
  return (
    <Card title="Current codes" description="What each user's phone shows, by this sandbox's clock." flush>
      <Loaded query={useSandboxRead('listCodes', { live: true })}>
        {(codes) => (
          <DataTable
            label="Current codes"
            rows={codes}
            rowKey={({ email }) => email}
            empty={
              <EmptyState icon={KeyRound} title="Nobody has a code yet">
                One shows here once a user starts to set up an app, or is sent a code.
              </EmptyState>
            }
            columns={[
              { heading: 'User', cell: ({ email }) => email },
              { heading: 'From', cell: ({ factor }) => SOURCES[factor] },
              { heading: 'Code', kind: 'figure', cell: ({ code }) => <code>{code}</code> },
            ]}
          />
        )}
      </Loaded>
    </Card>
  )
}
