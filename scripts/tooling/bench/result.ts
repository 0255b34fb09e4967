/** One row of the table in docs/developers/performance.md. */
export interface Result {
  work: string
  target: string
  measured: string
  isMet: boolean
}

export const times = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index))

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN
}

export function figure(value: number, decimals = 0): string {
  return value.toLocaleString('en-GB', { minimumFractionDigits: decimals, maximumFractionDigits: decimals })
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** The median time of each. They take turns, so that a busy moment slows them all. */
export async function mediansInTurn(rounds: number, works: ((round: number) => Promise<unknown>)[]): Promise<number[]> {
  const samples = works.map((): number[] => [])
  for (let round = 0; round < rounds; round++)
    for (const [index, work] of works.entries()) samples[index]?.push(await millisecondsOf(() => work(round)))
  return samples.map(median)
}

export function markdownTable(results: Result[]): string {
  const verdict = (isMet: boolean): string => (isMet ? 'yes' : '**no**')
  return [
    '| Work | Target | Measured | Holds |',
    '|---|---|---|---|',
    ...results.map(({ work, target, measured, isMet }) => `| ${work} | ${target} | ${measured} | ${verdict(isMet)} |`),
  ].join('\n')
}
