/** A problem that the user can fix. It is shown as one line, without a stack trace. */
export class StartupError extends Error {
  override name = 'StartupError'
}

/** Node words a file error as `ENOENT: no such file or directory, open 'path'`, of which the middle says it all. */
export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message.replace(/\bE[A-Z]+: ([^,]+), \w+ '.*'/, '$1') : String(error)
}
