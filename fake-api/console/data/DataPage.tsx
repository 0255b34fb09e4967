import { type ReactNode, useState } from 'react'
import * as z from 'zod'
import { useUrlState } from '~portal/lib/use-url-state'
import { Stack } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { Tabs } from '~portal/ui/Tabs'
import type { Creation } from '~workbench/protocol/data'
import { useSandbox, useSandboxRead } from '../control'
import { BuilderCard } from './BuilderCard'
import { ChangesCard } from './ChangesCard'
import { Checkpoints } from './Checkpoints'
import { MadeCard, type Outcome } from './MadeCard'
import { TableBrowser } from './TableBrowser'

function Make(): ReactNode {
  const { client } = useSandbox()
  const { data: accounts = [] } = useSandboxRead('listAccounts')
  const [outcome, setOutcome] = useState<Outcome>()
  const make = async (change: Creation): Promise<void> => {
    setOutcome(undefined)
    setOutcome({ change, made: (await client.changeData([change])).made })
  }
  return (
    <>
      <BuilderCard accounts={accounts} onMake={make} />
      {outcome && <MadeCard {...outcome} accounts={accounts} />}
      <ChangesCard />
    </>
  )
}

const TABS = [
  { value: 'make', label: 'Make and change', View: Make },
  { value: 'tables', label: 'Tables', View: TableBrowser },
  { value: 'checkpoints', label: 'Checkpoints', View: Checkpoints },
] as const

const view = z.object({ tab: z.enum(TABS.map(({ value }) => value)).catch('make') })

export function DataPage(): ReactNode {
  const [{ tab }, update] = useUrlState(view)
  const { View } = TABS.find(({ value }) => value === tab) ?? TABS[0]
  return (
    <Page title="Data" description="Add to this sandbox, look at what it holds, and step back to an earlier moment.">
      <Tabs label="Data" tabs={TABS} value={tab} onChange={(value) => update({ tab: value })}>
        <Stack gap={5}>
          <View />
        </Stack>
      </Tabs>
    </Page>
  )
}
