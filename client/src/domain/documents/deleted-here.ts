// The tab's history may still hold pages of a document that was deleted in it.
const KEY = 'deleted-documents'
const KEPT = 500

const deletedIds = (): string[] => sessionStorage.getItem(KEY)?.split('\n') ?? []

export function rememberDeleted(documentIds: string[]): void {
  sessionStorage.setItem(KEY, [...deletedIds(), ...documentIds].slice(-KEPT).join('\n'))
}

export const wasDeletedHere = (documentId: string): boolean => deletedIds().includes(documentId)
