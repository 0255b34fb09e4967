import type { ReactNode } from 'react'
import { Page } from '~portal/ui/Page'
import { HarCard } from './HarCard'
import { ReplayCard } from './ReplayCard'
import { UpstreamsCard } from './UpstreamsCard'

export function TrafficPage(): ReactNode {
  return (
    <Page title="Real traffic" description="Real replies in place of the fake's. Faults act on them as on any other.">
      <HarCard />
      <UpstreamsCard />
      <ReplayCard />
    </Page>
  )
}
