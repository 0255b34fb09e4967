import { createStore, useStore } from './store'

/** How many views on screen still show the answer to an earlier choice. */
export const outdatedViews = createStore(0)

/** Nothing is exported or printed meanwhile. */
export const useIsAnyOutdated = (): boolean => useStore(outdatedViews) > 0
