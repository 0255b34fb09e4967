import { type ReactNode, useState } from 'react'
import { errorMessage } from '~portal/lib/errors'
import { formatInstant } from '~portal/lib/format'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Muted, Row } from '~portal/ui/Layout'
import { describeOffset } from '~workbench/protocol/wording'
import { moment } from '~workbench/protocol/moments'
import { duration } from '~workbench/protocol/scenario/quantities'
import { useChange, useSandbox } from '../control'
import styles from '../parts.module.css'
import { SimpleForm } from '../SimpleForm'

const JUMPS = {
  '16 minutes': 'links expire',
  '61 minutes': 'tokens expire',
  '31 days': 'sign-ins end',
  '91 days': 'passwords expire',
}

export function ClockCard(): ReactNode {
  const { state, client } = useSandbox()
  const [typed, setTyped] = useState('')
  const move = useChange(
    async (text: string) => {
      const to = moment.safeParse(text).data ?? duration.safeParse(text).data
      if (to === undefined)
        throw new Error('Enter an amount of up to ten years, such as 90 minutes or 3 months, or a date')
      await (typeof to === 'number' ? client.advanceClock(to) : client.setClock(to))
    },
    (refusal) => errorMessage(refusal).replace(/^to: /, ''),
  )
  return (
    <Card title="Clock" description="It only moves forward. A reset brings it back.">
      <SimpleForm onSubmit={() => move.run(typed)}>
        <p>
          <span className={styles.time}>{formatInstant(state.now)}</span>{' '}
          <Muted>{state.clockOffsetMs ? describeOffset(state.clockOffsetMs) : 'the real time'}</Muted>
        </p>
        <Row>
          {Object.entries(JUMPS).map(([amount, result]) => (
            <Button key={amount} onPress={() => move.run(amount)}>
              +{amount} <Muted small>{result}</Muted>
            </Button>
          ))}
        </Row>
        <TextInput
          label="Or move it by"
          placeholder="3 months"
          hint="A month is 30 days, and a year 365. A date, such as 2027-03-31, moves it to that day."
          value={typed}
          onChange={setTyped}
          error={move.failure}
          suffix={
            <Button type="submit" variant="quiet">
              Move
            </Button>
          }
        />
      </SimpleForm>
    </Card>
  )
}
