import { type ReactNode, useState } from 'react'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Row } from '~portal/ui/Layout'
import type { Step } from '~workbench/protocol/scenario/schema'
import { useChange, useSandbox } from '../control'
import { SimpleForm } from '../SimpleForm'

const KINDS = [
  { value: 'see', label: 'Shown' },
  { value: 'notSee', label: 'Not shown' },
  { value: 'mail', label: 'In a mail' },
  { value: 'downloaded', label: 'The name of a download' },
] as const

/** For what cannot be pointed at. */
export function ExpectationCard(): ReactNode {
  const { client } = useSandbox()
  const [kind, setKind] = useState<(typeof KINDS)[number]['value']>('see')
  const [text, setText] = useState('')
  const [error, setError] = useState<string>()
  const add = useChange(async () => {
    setError(text.trim() ? undefined : 'Enter the text')
    if (!text.trim()) return
    await client.operations.call('addRecordedStep', { [kind]: text } as Step)
    setText('')
  })
  return (
    <Card title="Expect" description="Point at a text with the bar in the portal, or type one here.">
      <SimpleForm onSubmit={add.run}>
        <TextInput label="Text" hint="* stands for anything" value={text} onChange={setText} error={error} />
        <SelectInput label="It is" options={KINDS} value={kind} onChange={setKind} />
        <Row>
          <Button type="submit">Add the expectation</Button>
        </Row>
      </SimpleForm>
    </Card>
  )
}
