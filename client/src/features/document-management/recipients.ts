import { type AccessList, documentManagementApi } from '~contract/document-management'
import { call } from '~portal/api/call'
import type { FieldWording } from '~portal/domain/editing/reconcile'

export function readAccess(id: string): Promise<AccessList> {
  return call(documentManagementApi.getAccessList, { params: { id } })
}

export const recipientIds = ({ portalAccounts }: AccessList): string[] => portalAccounts.map(({ id }) => id)

export function recipientWording(...copies: AccessList[]): FieldWording<string[]> {
  const known = copies.flatMap(({ portalAccounts }) => portalAccounts)
  return { label: 'Recipients', show: (clientId) => known.find(({ id }) => id === clientId)?.name }
}
