import type { ReactNode } from 'react'
import { MAX_SCORE } from '~contract/funds'
import { formatNumber, MISSING } from '~portal/lib/format'
import { Figure } from '~portal/ui/Figure'
import { Muted } from '~portal/ui/Layout'

export const formatScore = (score: number): string => formatNumber(score, { decimals: 1 })

export function Score({ value }: { value: number | null }): ReactNode {
  if (value === null) return MISSING
  return (
    <>
      <Figure value={value} decimals={1} /> <Muted small>/ {MAX_SCORE}</Muted>
    </>
  )
}
