import type { ReactNode } from 'react'
import { Card } from '~portal/ui/Card'
import { Page } from '~portal/ui/Page'
import { Skeleton } from '~portal/ui/ViewState'
import { Masterlist } from './Masterlist'
import { MasterlistTable } from './MasterlistTable'

export default function MasterlistPage(): ReactNode {
  return (
    <Page title="Wholesale masterlist" description="The funds that we have approved for wholesale distribution.">
      <Card flush>
        <Masterlist skeleton={<Skeleton inset height={640} />}>
          {(funds) => <MasterlistTable funds={funds} />}
        </Masterlist>
      </Card>
    </Page>
  )
}
