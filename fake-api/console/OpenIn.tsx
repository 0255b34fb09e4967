import type { ReactNode } from 'react'
import { RadioInput } from '~portal/ui/inputs/RadioInput'

export const DESTINATIONS = ['fresh', 'current'] as const
export type Destination = (typeof DESTINATIONS)[number]

const OPTIONS = [
  { value: 'fresh', label: 'A fresh sandbox' },
  { value: 'current', label: 'This sandbox' },
] as const

export function OpenIn(props: { value: Destination; onChange: (value: Destination) => void }): ReactNode {
  return <RadioInput label="Open in" segmented options={OPTIONS} {...props} />
}
