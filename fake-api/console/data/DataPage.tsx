import { type ReactNode, useState } from 'react'
import { Page } from '~portal/ui/Page'
import type { AccountChoice, Creation } from '~workbench/protocol/data'
import { useControl, useSandbox } from '../control'
import { BuilderCard } from './BuilderCard'
import { ChangesCard } from './ChangesCard'
import { MadeCard, type Outcome } from './MadeCard'

export function DataPage(): ReactNode {
  const { state, client } = useSandbox()
  const { data: accounts = [] } = useControl<AccountChoice[]>(`/sandboxes/${state.id}/accounts`)
  const [outcome, setOutcome] = useState<Outcome>()
  const make = async (change: Creation): Promise<void> => {
    setOutcome(undefined)
    setOutcome({ change, made: (await client.changeData([change])).made })
  }
  return (
    <Page title="Data" description="Add to this sandbox. The rest is filled in, and the figures stay true.">
      <BuilderCard accounts={accounts} onMake={make} />
      {outcome && <MadeCard {...outcome} accounts={accounts} />}
      <ChangesCard />
    </Page>
  )
}
