let running = 0

/** Work that the user waits for with their hands still, such as an upload. The idle limit counts it as activity. */
export function asActivity<Result>(work: Promise<Result>): Promise<Result> {
  running++
  return work.finally(() => running--)
}

export const isWorkUnderWay = (): boolean => running > 0
