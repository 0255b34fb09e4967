import type { ReactNode } from 'react'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { useSandbox } from './control'

/** The choice beside each export. Nothing for a sandbox that has only invented data. */
export function KeepRealData(choice: { value: boolean; onChange: (value: boolean) => void }): ReactNode {
  return (
    useSandbox().state.hasRealData && (
      <CheckboxInput
        label="Keep real data in the file"
        hint={choice.value ? 'Anybody with the file can read it.' : 'Texts and ids from real hosts will be masked.'}
        {...choice}
      />
    )
  )
}
