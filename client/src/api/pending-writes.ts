const pending = new Set<Promise<unknown>>()

const warn = (event: BeforeUnloadEvent): void => event.preventDefault()

/** While any such work is under way, the browser asks before it leaves the page, and signing out waits. */
export async function whilePending<Result>(work: Promise<Result>): Promise<Result> {
  pending.add(work)
  window.addEventListener('beforeunload', warn)
  try {
    return await work
  } finally {
    pending.delete(work)
    if (pending.size === 0) window.removeEventListener('beforeunload', warn)
  }
}

export const hasPendingWrites = (): boolean => pending.size > 0

export async function pendingWritesEnded(): Promise<void> {
  while (hasPendingWrites()) await Promise.allSettled(pending)
}
