/** A problem that the user can fix. It is shown as one line, without a stack trace. */
export class StartupError extends Error {}

export function reasonOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
