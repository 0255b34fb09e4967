import type { Evidence } from '~portal/api/outcome'

/** A host may store other bytes than were uploaded, so all that can be told of a new image is that it is another. */
export function imageEvidence(
  uploadKey: string | null,
  shown: string | null | undefined,
  read: () => Promise<string | null>,
): Evidence<never> {
  return {
    async isSaved() {
      const image = await read()
      return uploadKey ? Boolean(image) && image !== shown : !image
    },
  }
}
