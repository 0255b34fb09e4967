/** A problem that the user can fix. It is shown as one line, without a stack trace. */
export class StartupError extends Error {
  override name = 'StartupError'
}

/** Node words a file error as `ENOENT: no such file or directory, open 'path'`, of which the middle says it all. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message.replace(/\bE[A-Z]+: ([^,]+), \w+ '.*'/, '$1') : String(error)
}

/** Whatever `work` throws is the user's to fix. Its reason follows `lead`, if there is one. */
export function orRefuse<Result>(work: () => Result, lead?: string): Result {
  try {
    return work()
  } catch (error) {
    throw new StartupError(lead ? `${lead}: ${reasonOf(error)}` : reasonOf(error))
  }
}
