// What the user would lose by leaving: input that has not been sent, and changes that are on their way.
import { notify } from './notices'
import { createStore, useCounted } from './store'

export const formsWithInput = createStore(0)
/** Those whose input was sent, but not confirmed. */
export const formsInDoubt = createStore(0)
export const pendingWrites = createStore<Promise<boolean>[]>([])
/** A way out that the router knows nothing of, such as signing out, which waits for the user's answer. */
export const heldDeparture = createStore<(() => unknown) | undefined>(undefined)

export const hasPendingWrites = (): boolean => pendingWrites.get().length > 0

const warn = (event: BeforeUnloadEvent): void => event.preventDefault()

/** Only for as long as it is needed, since some browsers cannot return to a page that listens. */
function guardUnload(): void {
  if (formsWithInput.get() > 0 || hasPendingWrites()) window.addEventListener('beforeunload', warn)
  else window.removeEventListener('beforeunload', warn)
}
formsWithInput.subscribe(guardUnload)
pendingWrites.subscribe(guardUnload)

/** While a form has input that is not saved, the user is asked before they leave the page or sign out. */
export const useUnsavedInput = (hasInput: boolean): void => useCounted(formsWithInput, hasInput)

/** While any such work is under way, the browser asks before it leaves the page, and signing out waits. */
export function whilePending<Result>(
  work: Promise<Result>,
  isSaved: (result: Result) => boolean = () => true,
): Promise<Result> {
  const ending = work.then(isSaved, () => false)
  pendingWrites.set([...pendingWrites.get(), ending])
  return work.finally(() => pendingWrites.set(pendingWrites.get().filter((other) => other !== ending)))
}

/** Resolves once nothing is on its way, to whether all of it was saved. */
async function pendingWritesEnded(): Promise<boolean> {
  const outcomes = []
  while (hasPendingWrites()) outcomes.push(...(await Promise.all(pendingWrites.get())))
  return outcomes.every(Boolean)
}

/** Signs out, once what is on its way has been saved and the user has agreed to lose what has not been sent. */
export async function departSafely(signOut: () => unknown): Promise<void> {
  if (hasPendingWrites()) notify.info('You will be signed out as soon as your changes are saved.')
  if (await pendingWritesEnded()) heldDeparture.set(signOut)
  else notify.warning('You are still signed in, because a change may not have been saved.')
}
