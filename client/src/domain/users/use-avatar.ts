import { FULL_CROP } from '~contract/images'
import { settingsApi } from '~contract/settings'
import { call } from '~portal/api/call'
import { write } from '~portal/api/write'
import type { ImageEditing } from '~portal/ui/image/ImageEditor'
import { useEditImage } from '../editing/use-edit-image'

/** `shown` is the picture that the user has now. */
export function useEditAvatar(userId: string, shown: string | null | undefined): ImageEditing {
  return useEditImage({
    kind: 'portrait',
    shown,
    read: async () => (await call(settingsApi.getAvatar, { body: { userId } })).avatar,
    write: (uploadKey, evidence) =>
      write(settingsApi.setAvatar, { body: { uploadKey, userId, crop: FULL_CROP } }, evidence, { about: 'Picture' }),
  })
}
