/** How a field can differ from the contract, in the words of logs and reports. */
export const DEPARTURES = {
  absent: 'absent',
  unreadable: 'cannot be read',
  unknownValue: 'has a value that the portal does not know',
  notWhole: 'has decimals, so it is not in minor units',
  noCurrency: 'has no currency',
  noOffset: 'has no offset, so it is read as UTC',
  leftOut: 'left out',
  respelled: 'read from another spelling',
  extra: 'not in the contract',
} as const

export type DepartureKind = keyof typeof DEPARTURES

/** One way in which a reply differs from the contract. It never holds a value of the reply. */
export interface Departure {
  /** In the wire's names, such as `documents[].title`. Empty for the reply itself. */
  path: string
  kind: DepartureKind
  count: number
}

/** Whether something that the contract has is lost or in doubt. */
export const isGap = ({ kind }: Departure): boolean => kind !== 'respelled' && kind !== 'extra'

export const describeDeparture = ({ path, kind, count }: Departure): string =>
  `${path || '(the reply)'}: ${DEPARTURES[kind]}${count > 1 ? ` (${count} times)` : ''}`
