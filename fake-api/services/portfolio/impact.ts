import type { impact as impactSchema, share as shareSchema } from '~contract/portfolio/impact'
import type { Full } from '~contract/read'
import { sumOf, UNIT_FACE_VALUE } from '~db/domain/valuation'
import { basisOf, type OpenLedger } from './ledger'
import { valueAccount } from './positions'

type Part = [name: string, value: number]

/** Rounds the running total rather than each part, so that the parts add up to the whole. */
function apportion(value: number, shares: Record<string, number>): Part[] {
  let reached = 0
  return Object.entries(shares).map(([name, share]) => {
    const before = Math.round(value * reached)
    reached += share
    return [name, Math.round(value * reached) - before]
  })
}

/** Largest first. */
function toShares(parts: Part[], total: number): Full<typeof shareSchema>[] {
  const values = new Map<string, number>()
  for (const [name, value] of parts) values.set(name, (values.get(name) ?? 0) + value)
  return [...values].map(([name, value]) => ({ name, value, weight: value / total })).sort((a, b) => b.value - a.value)
}

export function impactOf(ledger: OpenLedger, month: string): Full<typeof impactSchema> | null {
  const bonds = valueAccount(ledger, month).held.flatMap(({ isin, name, value, quantity, impact }) => {
    if (!impact) return []
    const faceValue = quantity * UNIT_FACE_VALUE
    const attributedCo2 = impact.reportedCo2 === null ? null : (faceValue / impact.issueSize) * impact.reportedCo2
    return { ...impact, isin, name, value, faceValue, attributedCo2 }
  })
  if (bonds.length === 0) return null
  const value = sumOf(bonds, (bond) => bond.value)
  const reporting = bonds.filter(({ attributedCo2 }) => attributedCo2 !== null)
  return {
    ...basisOf(ledger, month),
    value,
    attributedCo2: reporting.length > 0 ? sumOf(reporting, ({ attributedCo2 }) => attributedCo2 ?? 0) : null,
    dataCoverage: sumOf(reporting, (bond) => bond.value) / value,
    labels: toShares(
      bonds.map((bond) => [bond.label, bond.value]),
      value,
    ),
    useOfProceeds: toShares(
      bonds.flatMap((bond) => apportion(bond.value, bond.useOfProceeds)),
      value,
    ),
    bonds,
  }
}
