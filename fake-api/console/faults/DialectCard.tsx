import type { ReactNode } from 'react'
import { notify } from '~portal/lib/notices'
import { Card } from '~portal/ui/Card'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { type Dialect, DIALECTS } from '~workbench/protocol/dialects'
import { useChange, useSandbox } from '../control'

const LOOKS: Record<Dialect, { label: string; detail: string }> = {
  exact: { label: 'Exact', detail: 'Every field, as the contract has it' },
  sparse: {
    label: 'Sparse',
    detail: 'Only the fields known of the hosts, writes without a reply, storage without CORS, gateway errors',
  },
  loose: { label: 'Loose', detail: 'Extra fields, unknown values, numbers as text, decimal amounts, other date forms' },
}

export function DialectCard(): ReactNode {
  const { state, client } = useSandbox()
  const save = useChange(async (dialect: Dialect) => {
    await client.setDialect(dialect)
    notify.success(`The sandbox speaks the ${dialect} dialect. Reload the portal's open tabs.`)
  })
  return (
    <Card title="Dialect" description="How tidy the replies are. An open portal tab needs a reload to learn the units.">
      <RadioInput
        label="Dialect"
        hideLabel
        options={DIALECTS.map((value) => ({ value, ...LOOKS[value] }))}
        value={state.dialect}
        onChange={(dialect) => void save.run(dialect)}
      />
    </Card>
  )
}
