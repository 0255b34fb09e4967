import { Pencil } from 'lucide-react'
import type { ReactNode } from 'react'
import { fundsApi } from '~contract/funds'
import { useFilteredApi } from '~portal/api/use-filtered-api'
import { useAccount } from '~portal/domain/accounts/account'
import { useKeptState } from '~portal/lib/kept-input'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { lazyDialog } from '~portal/ui/lazy'
import { ExportMenu } from '~portal/ui/table/ExportMenu'
import { EmptyState, Loaded, shownData, Skeleton } from '~portal/ui/ViewState'
import { AsOf } from '../AsOf'
import { FUND_EXPORT } from '../columns'
import { FundTable, type ListProps } from './FundTable'

const EditMyFundsDialog = lazyDialog(() => import('./EditMyFundsDialog'))

export function MyFunds(props: ListProps): ReactNode {
  const list = useFilteredApi(fundsApi.listMyFunds, { query: props.sort, body: { clientId: useAccount().id } })
  const [isEditing, setEditing] = useKeptState('funds dialog', false)
  const funds = shownData(list)?.data
  const actions = funds && (
    <>
      {funds.length > 0 && <ExportMenu name="My funds" columns={FUND_EXPORT} rows={funds} />}
      <Button icon={Pencil} onPress={() => setEditing(true)}>
        Edit My Funds
      </Button>
    </>
  )
  return (
    <Card flush title="My funds" description={<AsOf funds={funds ?? []} />} actions={actions}>
      <Loaded query={list} skeleton={<Skeleton inset height={480} />}>
        {({ data }) => (
          <FundTable
            {...props}
            list="my-funds"
            funds={data}
            empty={
              <EmptyState title="You have no funds here yet">
                Choose Edit My Funds to add the funds that you invest in.
              </EmptyState>
            }
          />
        )}
      </Loaded>
      {isEditing && list.data && <EditMyFundsDialog funds={list.data.data} onClose={() => setEditing(false)} />}
    </Card>
  )
}
