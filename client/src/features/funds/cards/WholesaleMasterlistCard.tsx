import type { ReactNode } from 'react'
import type { MasterlistFund } from '~contract/funds'
import { formatNumber } from '~portal/lib/format'
import { lengthOf } from '~portal/lib/arithmetic'
import { BarList, type Share } from '~portal/ui/charts/BarList'
import { Stats } from '~portal/ui/Figure'
import { Stack } from '~portal/ui/Layout'
import { Skeleton } from '~portal/ui/ViewState'
import { Masterlist } from '../masterlist/Masterlist'

const SHOWN = 3

function countByStatus(funds: MasterlistFund[]): Share[] {
  return [...new Set(funds.map(({ status }) => status))]
    .map((label) => ({ label: label ?? 'No status', value: funds.filter(({ status }) => status === label).length }))
    .sort((a, b) => b.value - a.value)
    .slice(0, SHOWN)
}

export default function WholesaleMasterlistCard(): ReactNode {
  return (
    <Masterlist skeleton={<Skeleton height={200} />}>
      {(funds) => (
        <Stack>
          <Stats items={[{ label: 'Funds on the list', value: formatNumber(lengthOf(funds)) }]} />
          <div>
            <BarList label="Funds by status" items={countByStatus(funds)} format={formatNumber} max={funds.length} />
          </div>
        </Stack>
      )}
    </Masterlist>
  )
}
