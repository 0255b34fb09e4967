import { type ReactNode, useState } from 'react'
import { useAction } from '~portal/lib/use-action'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Row } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { adoptToken } from './control'
import { SimpleForm } from './SimpleForm'

export function TokenPage(): ReactNode {
  const [token, setToken] = useState('')
  const submit = useAction(
    () => adoptToken(token.trim()),
    () => 'The workbench did not accept that token.',
  )
  return (
    <Page
      title="Enter the token"
      description="This workbench can be reached from other machines, so it asks for its token."
      narrow
    >
      <Card>
        <SimpleForm onSubmit={submit.run}>
          <TextInput
            label="Token"
            type="password"
            hint="It is WORKBENCH_TOKEN, or was printed at the start."
            value={token}
            onChange={setToken}
            error={submit.failure}
          />
          <Row>
            <Button type="submit" variant="primary" isPending={submit.isPending}>
              Continue
            </Button>
          </Row>
        </SimpleForm>
      </Card>
    </Page>
  )
}
