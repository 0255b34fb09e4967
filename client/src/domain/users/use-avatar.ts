import { FULL_CROP } from '~contract/images'
import { settingsApi } from '~contract/settings'
import { call } from '~portal/api/call'
import { write } from '~portal/api/write'
import type { ImageSaving } from '~portal/ui/image/ImageEditor'
import { useSaveImage } from '../editing/use-save-image'

/** `shown` is the picture that the user has now. */
export function useSaveAvatar(userId: string, shown: string | null | undefined): ImageSaving {
  return useSaveImage({
    noun: 'picture',
    shown,
    read: async () => (await call(settingsApi.getAvatar, { body: { userId } })).avatar,
    write: (uploadKey, evidence) =>
      write(settingsApi.setAvatar, { body: { uploadKey, userId, crop: FULL_CROP } }, evidence, { about: 'Picture' }),
  })
}
