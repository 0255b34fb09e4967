const segment = encodeURIComponent

export function sendDocumentLink(clientId: string): string {
  return `/send-document/${segment(clientId)}`
}

/** The account is named, because a deal captain's rights hold only within it. */
export function editRequestLink(documentId: string, clientId: string): string {
  return `/edit-document/${segment(documentId)}?${new URLSearchParams({ clientId })}`
}
