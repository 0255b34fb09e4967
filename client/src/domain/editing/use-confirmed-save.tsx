import { type ReactNode, useState } from 'react'
import { ConfirmDialog } from '~portal/ui/Dialog'
import { type Plan, type SaveOptions, useSave } from './use-save'

interface ConfirmedOptions<Args extends unknown[]> extends Omit<SaveOptions<Args, unknown>, 'onSaved'> {
  title: (...args: Args) => string
  consequence: (...args: Args) => ReactNode
  confirmLabel: string
}

/** A destructive write. `ask` opens `dialog`, which stays until the write is saved or the user gives up. */
export function useConfirmedSave<Args extends unknown[]>(
  plan: Plan<Args, unknown>,
  { title, consequence, confirmLabel, ...options }: ConfirmedOptions<NoInfer<Args>>,
): { ask: (...args: Args) => void; dialog: ReactNode } {
  const [asked, setAsked] = useState<Args>()
  const close = (): void => setAsked(undefined)
  const { run, isPending } = useSave(plan, { ...options, onSaved: close })
  return {
    ask: (...args) => setAsked(args),
    dialog: asked && (
      <ConfirmDialog
        title={title(...asked)}
        confirmLabel={confirmLabel}
        onConfirm={() => run(...asked)}
        isPending={isPending}
        onClose={close}
      >
        {consequence(...asked)}
      </ConfirmDialog>
    ),
  }
}
