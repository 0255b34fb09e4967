import { type ReactNode, useState } from 'react'
import { useAction } from '../../client/src/lib/use-action'
import { Button } from '../../client/src/ui/Button'
import { Card } from '../../client/src/ui/Card'
import { TextInput } from '../../client/src/ui/inputs/TextInput'
import { Row } from '../../client/src/ui/Layout'
import { Page } from '../../client/src/ui/Page'
import { adoptToken } from './control'
import { SimpleForm } from './SimpleForm'

export function TokenPage(): ReactNode {
  const [token, setToken] = useState('')
  const [error, setError] = useState<string>()
  const submit = useAction(
    () => adoptToken(token.trim()),
    () => setError('The workbench did not accept that token.'),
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
            error={error}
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
