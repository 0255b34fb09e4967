import { type ReactNode, useState } from 'react'
import { errorMessage } from '~portal/lib/errors'
import { countOf } from '~portal/lib/format'
import { Alert } from '~portal/ui/Alert'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Grid, Row } from '~portal/ui/Layout'
import { readNumber } from '~workbench/protocol/any-spelling'
import { type AccountChoice, type Creation, type Kind, KINDS, MOST_MADE } from '~workbench/protocol/data'
import { useChange } from '../control'
import { SimpleForm } from '../SimpleForm'
import { type ValueField, valueFields } from './value-fields'

const KIND_OPTIONS = KINDS.map((kind) => ({ value: kind, label: `${kind.charAt(0).toUpperCase()}${kind.slice(1)}s` }))
const FILLED_IN = 'Filled in for you'

/** Each field that a refusal names, with its reason. */
function reasonsIn(refusal: string): Map<string, string> {
  const reasons = refusal.matchAll(/data\.0\.(?:values\.)?(\w+)[.\d]*: (.*?)(?=; data\.|$)/g)
  return new Map([...reasons].map(([, field = '', reason = '']) => [field, reason]))
}

interface BuilderCardProps {
  accounts: AccountChoice[]
  onMake: (change: Creation) => Promise<void>
}

export function BuilderCard({ accounts, onMake }: BuilderCardProps): ReactNode {
  const [kind, setKind] = useState<Kind>('document')
  const [count, setCount] = useState('1')
  const [drafts, setDrafts] = useState<Partial<Record<Kind, Record<string, string>>>>({})
  const [refusal, setRefusal] = useState('')
  const typed = drafts[kind] ?? {}
  const fields = valueFields(kind)
  const reasons = reasonsIn(refusal)
  const number = readNumber(count.trim())

  const make = useChange(
    () => {
      setRefusal('')
      const values = fields.flatMap(({ name, read }): [string, unknown][] => {
        const text = typed[name]?.trim()
        return text ? [[name, read(text)]] : []
      })
      return onMake({ create: kind, count: number, values: Object.fromEntries(values) } as Creation)
    },
    (error) => setRefusal(errorMessage(error)),
  )

  function input({ name, label, hint, options }: ValueField): ReactNode {
    const onChange = (text: string): void => setDrafts({ ...drafts, [kind]: { ...typed, [name]: text } })
    const shared = { label, value: typed[name] ?? '', onChange, error: reasons.get(name) }
    const isAccount = name === 'accountId'
    const choices = isAccount ? accounts.map(({ id, name }) => ({ value: id, label: `${name} (${id})` })) : options
    return choices ? (
      <SelectInput
        key={name}
        {...shared}
        hint={isAccount ? undefined : hint}
        options={[{ value: '', label: FILLED_IN }, ...choices]}
      />
    ) : (
      <TextInput key={name} {...shared} hint={hint} placeholder={FILLED_IN} />
    )
  }

  return (
    <Card title="Make" description="Every value is optional. In a text, {n} numbers the things that are made.">
      <SimpleForm onSubmit={make.run}>
        <Grid minColumn={220}>
          <SelectInput
            label="What"
            options={KIND_OPTIONS}
            value={kind}
            onChange={(chosen) => {
              setKind(chosen)
              setRefusal('')
            }}
          />
          <TextInput
            label="How many"
            hint={`Up to ${MOST_MADE[kind].toLocaleString('en-GB')} at a time`}
            inputMode="numeric"
            value={count}
            onChange={setCount}
            error={reasons.get('count')}
          />
          {fields.map(input)}
        </Grid>
        {refusal && (
          <Alert tone="negative">
            Nothing was made. {reasons.size > 0 ? 'Check the marked fields.' : refusal.replace(/^data[.\d]*: /, '')}
          </Alert>
        )}
        <Row>
          <Button type="submit" variant="primary" isPending={make.isPending}>
            Make {typeof number === 'number' ? countOf(number, kind) : `${kind}s`}
          </Button>
        </Row>
      </SimpleForm>
    </Card>
  )
}
