import { X } from 'lucide-react'
import { type ReactNode, useRef, useState } from 'react'
import { type Fund, fundsApi, MAX_FUNDS_PER_LIST } from '~contract/funds'
import { useWrite } from '~portal/api/use-write'
import { useAccount } from '~portal/domain/accounts/account'
import { call } from '~portal/api/call'
import { isSame, without } from '~portal/domain/editing/merge'
import { reconcile } from '~portal/domain/editing/reconcile'
import { errorMessage } from '~portal/lib/errors'
import { countOf } from '~portal/lib/format'
import { requireWhole } from '~portal/lib/require-whole'
import { useKeptState } from '~portal/lib/kept-input'
import { MESSAGES } from '~portal/lib/messages'
import { notify } from '~portal/lib/notices'
import { useSaving } from '~portal/lib/use-action'
import { Alert } from '~portal/ui/Alert'
import { Button, IconButton } from '~portal/ui/Button'
import { Dialog } from '~portal/ui/Dialog'
import { Muted, Row, Stack } from '~portal/ui/Layout'
import { DEFAULT_SORT, nameOf } from '../fund'
import { FundPicker } from '../FundPicker'
import styles from '../Funds.module.css'

const isinsOf = (funds: Fund[]): string[] => funds.map(({ isin }) => isin)

export function EditMyFundsDialog({ funds, onClose }: { funds: Fund[]; onClose: () => void }): ReactNode {
  const clientId = useAccount().id
  const write = useWrite()
  const [initial] = useState(funds)
  const [chosen, setChosen] = useKeptState('chosen funds', initial)
  const [failure, setFailure] = useState<unknown>()
  const heading = useRef<HTMLHeadingElement>(null)
  const added = without(isinsOf(chosen), isinsOf(initial))
  const removed = without(isinsOf(initial), isinsOf(chosen))
  const isChanged = added.length + removed.length > 0

  function choose(fund: Fund, isChosen: boolean): void {
    // The list has left, and the dialog is about to close.
    if (save.isPending) return
    setChosen((others) => [...others.filter(({ isin }) => isin !== fund.isin), ...(isChosen ? [fund] : [])])
  }

  const remove = (fund: Fund): void => {
    // Its button is about to go, and the keyboard's place with it.
    heading.current?.focus()
    choose(fund, false)
  }

  const save = useSaving(async () => {
    setFailure(undefined)
    const read = async (): Promise<Fund[]> =>
      (await call(fundsApi.listMyFunds, { query: DEFAULT_SORT, body: { clientId } })).data
    const latest = requireWhole(await read())
    const names = new Map([...initial, ...latest].map((fund) => [fund.isin, nameOf(fund)]))
    const { merged } = await reconcile(
      { opened: { isins: isinsOf(initial) }, entered: { isins: isinsOf(chosen) }, latest: { isins: isinsOf(latest) } },
      { isins: { label: 'My funds', show: (isin) => names.get(isin) } },
    )
    const isSaved = async (): Promise<boolean> => isSame(isinsOf(await read()), merged.isins)
    await write(fundsApi.updateMyFunds, { body: { clientId, isinsToUpdate: merged.isins } }, { isSaved })
    notify.success('My Funds are successfully updated')
    onClose()
  }, setFailure)

  return (
    <Dialog wide title="Edit My Funds" onClose={onClose} isBusy={save.isPending} hasInput={isChanged}>
      <Stack gap={2}>
        <h3 ref={heading} tabIndex={-1} className={styles.focusTarget}>
          {countOf(chosen.length, 'fund')} selected
        </h3>
        <Muted small>Everyone in this account shares the list. It holds up to {MAX_FUNDS_PER_LIST} funds.</Muted>
        {chosen.length > 0 && (
          <ul className={styles.chips} aria-label="Selected funds">
            {chosen.map((fund) => (
              <li key={fund.isin}>
                {nameOf(fund)}
                <IconButton label={`Remove ${nameOf(fund)}`} icon={X} onPress={() => remove(fund)} />
              </li>
            ))}
          </ul>
        )}
      </Stack>
      <FundPicker chosen={isinsOf(chosen)} limit={MAX_FUNDS_PER_LIST} onChange={choose} />
      {failure !== undefined && (
        <Alert tone="negative" title={MESSAGES.saveFailed}>
          {errorMessage(failure)}
        </Alert>
      )}
      <Row justify="space-between">
        <span role="status">
          <Muted>
            {added.length} to add, {removed.length} to remove
          </Muted>
        </span>
        <Row>
          <Button onPress={onClose} isDisabled={save.isPending}>
            Cancel
          </Button>
          <Button variant="primary" onPress={() => save.run()} isPending={save.isPending}>
            Save
          </Button>
        </Row>
      </Row>
    </Dialog>
  )
}
