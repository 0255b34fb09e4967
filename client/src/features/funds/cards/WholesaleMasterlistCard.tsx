import type { ReactNode } from 'react'
import type { MasterlistFund } from '~contract/funds'
import { CARD_SKELETON, Glance } from '~portal/domain/widgets/Glance'
import { formatNumber } from '~portal/lib/format'
import { lengthOf } from '~portal/lib/arithmetic'
import { BarList, type Share } from '~portal/ui/charts/BarList'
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
    <Masterlist skeleton={CARD_SKELETON}>
      {(funds) => (
        <Glance figure={formatNumber(lengthOf(funds))} caption="Funds on the list">
          <BarList label="Funds by status" items={countByStatus(funds)} format={formatNumber} max={funds.length} />
        </Glance>
      )}
    </Masterlist>
  )
}
