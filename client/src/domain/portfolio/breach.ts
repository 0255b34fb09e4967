import type { Allocation } from '~contract/portfolio/asset-mix'

/** Where a class stands against its bandwidth. A reply that names no breach is believed only if its figures agree. */
export function positionOf({ breach, weight, lower, upper }: Allocation): 'above' | 'below' | 'within' | null {
  if (breach) return breach
  if (weight === null || lower === null || upper === null) return null
  return weight > upper ? 'above' : weight < lower ? 'below' : 'within'
}

export function breachesIn(classes: Allocation[]): Allocation[] {
  return classes.flatMap((row) => {
    const breach = positionOf(row)
    return breach === 'above' || breach === 'below' ? [{ ...row, breach }] : []
  })
}
