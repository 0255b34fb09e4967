import { addresses } from '~shared/paths'

const forAccount = (address: string, clientId?: string): string =>
  clientId ? `${address}?${new URLSearchParams({ clientId })}` : address

/** Each path of the path table, and the links that need more than a path. For a widget's page there is `widgetLink`. */
export const links = {
  ...addresses,
  settings: (clientId?: string): string => (clientId ? addresses.accountSettings(clientId) : addresses.staffSettings),
  notifications: (clientId?: string): string =>
    clientId ? addresses.accountNotifications(clientId) : addresses.staffNotifications,
  /** The tracker, with one of its status filters on. */
  requestsThatAre: (state: string): string => `${addresses.requestTracker}?${new URLSearchParams({ state })}`,
  addRequest: (clientId?: string): string => forAccount(addresses.addRequest, clientId),
  /** The account is named, because a deal captain's rights hold only within it. */
  editRequest: (documentId: string, clientId: string): string =>
    forAccount(addresses.editDocument(documentId), clientId),
}
