/** In the tab's storage: the watchlist changes that were on their way when its last page closed. */
export const INTERRUPTED_CHANGES = 'client-portal.watchlist-changes'
