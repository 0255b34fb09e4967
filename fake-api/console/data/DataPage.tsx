import { type ReactNode, useState } from 'react'
import { Page } from '~portal/ui/Page'
import type { Creation } from '~workbench/protocol/data'
import { useSandbox, useSandboxRead } from '../control'
import { BuilderCard } from './BuilderCard'
import { ChangesCard } from './ChangesCard'
import { MadeCard, type Outcome } from './MadeCard'

export function DataPage(): ReactNode {
  const { client } = useSandbox()
  const { data: accounts = [] } = useSandboxRead('listAccounts')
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
