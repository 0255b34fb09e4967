import type { Evidence } from '~portal/api/evidence'
import type { Write } from '~portal/api/write'
import type { ImageSaving } from '~portal/ui/image/ImageEditor'
import { useSave } from './use-save'

/** Undefined if the host does not send it. */
type Image = string | null | undefined

/** A host may store other bytes than were uploaded, so all that can be told of a new image is that it is another. */
export function imageEvidence(uploadKey: string | null, before: Image, read: () => Promise<Image>): Evidence {
  return {
    async isSaved() {
      const image = await read()
      if (image === undefined && !before) return undefined
      if (image === before) return false
      return Boolean(image) === Boolean(uploadKey) || undefined
    },
  }
}

/** `plan` gets a null key to remove the image. */
export function useSaveImage(
  noun: 'picture' | 'logo',
  plan: (uploadKey: string | null) => Write | Promise<Write>,
): ImageSaving {
  return useSave((uploadKey: string | null, _close: () => void) => plan(uploadKey), {
    done: (uploadKey) => `The ${noun} has been ${uploadKey ? 'saved' : 'removed'}`,
    onSaved: (_reply, _uploadKey, close) => close(),
  })
}
