import type { Evidence } from '~portal/api/evidence'
import { useUploads } from '~portal/api/use-uploads'
import type { Write } from '~portal/api/write'
import { type ImageEditing, NOUNS } from '~portal/ui/image/ImageEditor'
import { askAfterRefresh } from './confirm-changes'
import { useSave } from './use-save'

/** In base64. Undefined if the host does not send it. */
type Image = string | null | undefined

interface EditableImage {
  kind: ImageEditing['kind']
  shown: Image
  read: () => Promise<Image>
  /** A null key removes the image. */
  write: (uploadKey: string | null, evidence: Evidence) => Write
}

async function base64Of(file: File): Promise<string> {
  return btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(''))
}

export function useEditImage({ kind, shown, read, write }: EditableImage): ImageEditing {
  const noun = NOUNS[kind]
  async function plan(uploadKey: string | null, _close: () => void, file?: File): Promise<Write | undefined> {
    const before = await read()
    if (before && file && (await base64Of(file)) === before) return undefined
    if (before && before !== shown) {
      await askAfterRefresh({
        title: `The ${noun} has changed meanwhile`,
        body: <img src={`data:image/png;base64,${before}`} alt={`The present ${noun}`} />,
        answers: { save: uploadKey ? 'Replace this one' : 'Remove this one' },
        dismissal: 'Keep this one',
      })
    }
    // A host may store other bytes than were uploaded, so all that can be told of a new image is that it is another.
    async function isSaved(): Promise<boolean | undefined> {
      const image = await read()
      if (image === undefined && !before) return undefined
      return image !== before && (Boolean(image) === Boolean(uploadKey) || undefined)
    }
    return write(uploadKey, { isSaved })
  }
  const save = useSave(plan, {
    done: (uploadKey) => `The ${noun} has been ${uploadKey ? 'saved' : 'removed'}`,
    onSaved: (_reply, _uploadKey, close) => close(),
  })
  return { kind, base64: shown, upload: useUploads('images').zone(), save }
}
