import { X } from 'lucide-react'
import { type ReactNode, useRef } from 'react'
import { useWatch } from 'react-hook-form'
import { type Fund, MAX_FUNDS_PER_LIST } from '~contract/funds'
import { useAccount } from '~portal/domain/accounts/account'
import { without } from '~portal/domain/editing/merge'
import { useEdit } from '~portal/domain/editing/use-edit'
import { countOf } from '~portal/lib/format'
import { useKeptState } from '~portal/lib/kept-input'
import { Button, IconButton } from '~portal/ui/Button'
import { Dialog } from '~portal/ui/Dialog'
import { Muted, Row, Stack } from '~portal/ui/Layout'
import { nameOf } from '../fund'
import { FundPicker } from '../FundPicker'
import styles from '../Funds.module.css'
import { editableMyFunds } from './editable-my-funds'

export default function EditMyFundsDialog({ funds, onClose }: { funds: Fund[]; onClose: () => void }): ReactNode {
  const { form, action: save } = useEdit(editableMyFunds(useAccount().id), funds, { onSaved: onClose })
  const isins = useWatch({ control: form.control, name: 'isins' })
  const [picked, setPicked] = useKeptState('picked funds', funds)
  const chosen = isins.flatMap((isin) => [...picked, ...funds].find((fund) => fund.isin === isin) ?? [])
  const heading = useRef<HTMLHeadingElement>(null)
  const opened = (form.formState.defaultValues?.isins ?? []) as string[]
  const [added, removed] = [without(isins, opened), without(opened, isins)]
  const isChanged = added.length + removed.length > 0

  function choose(fund: Fund, isChosen: boolean): void {
    // The list has left, and the dialog is about to close.
    if (save.isPending) return
    setPicked((others) => [...others, fund])
    form.setValue('isins', [...without(form.getValues('isins'), [fund.isin]), ...(isChosen ? [fund.isin] : [])], {
      shouldDirty: true,
    })
  }

  const remove = (fund: Fund): void => {
    // Its button is about to go, and the keyboard's place with it.
    heading.current?.focus()
    choose(fund, false)
  }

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
      <FundPicker chosen={isins} limit={MAX_FUNDS_PER_LIST} onChange={choose} />
      {save.message}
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
          <Button variant="primary" onPress={() => save.run({ isins })} isPending={save.isPending}>
            Save
          </Button>
        </Row>
      </Row>
    </Dialog>
  )
}
