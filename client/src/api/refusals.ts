import { createStore } from '~portal/lib/store'

/** Counts the calls that were answered with 403, which may mean that the user's access has changed. */
export const refusals = createStore(0)
