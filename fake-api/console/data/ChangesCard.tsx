import { type ReactNode, useState } from 'react'
import { errorMessage } from '~portal/lib/errors'
import { notify } from '~portal/lib/notices'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Row } from '~portal/ui/Layout'
import type { DataChange } from '~workbench/protocol/data'
import { readYaml } from '~workbench/protocol/scenario/read-yaml'
import { useChange, useSandbox } from '../control'
import { SimpleForm } from '../SimpleForm'

const EXAMPLE = `- update: account_widgets
  where: { accountId: acc-1001, widgetCode: PERFORMANCE }
  set: { enabled: false }
- create: request
  values: { state: REVISION_REQUIRED }`

/** With or without the key that it has in a scenario. */
function changesIn(text: string): DataChange[] {
  const { data } = readYaml(/^data:/m.test(text) ? text : `data:\n${text.replace(/^/gm, '  ')}`) as {
    data: DataChange[] | null
  }
  if (data === null) throw new Error('Enter at least one change')
  return data
}

export function ChangesCard(): ReactNode {
  const { client } = useSandbox()
  const [text, setText] = useState('')
  const apply = useChange(
    async () => {
      const changes = changesIn(text)
      await client.changeData(changes)
      notify.success(changes.length === 1 ? 'The change was made.' : `All ${changes.length} changes were made.`)
    },
    // The YAML parser's line numbers would be one off.
    (refusal) => errorMessage(refusal).replace(/ at line \d+[^]*/, ''),
  )
  return (
    <Card title="Change rows" description="As under ‘data’ in a scenario. All of the changes are made, or none.">
      <SimpleForm onSubmit={apply.run}>
        <TextInput
          label="Changes, as YAML or JSON"
          rows={6}
          placeholder={EXAMPLE}
          value={text}
          onChange={setText}
          error={apply.failure}
        />
        <Row>
          <Button type="submit" isPending={apply.isPending}>
            Apply the changes
          </Button>
        </Row>
      </SimpleForm>
    </Card>
  )
}
