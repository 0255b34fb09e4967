import { FULL_CROP } from '~contract/images'
import { settingsApi } from '~contract/settings'
import { call } from '~portal/api/call'
import { write } from '~portal/api/write'
import type { ImageSaving } from '~portal/ui/image/ImageEditor'
import { imageEvidence, useSaveImage } from '../editing/use-save-image'

/** `shown` is the picture that the user has now. */
export function useSaveAvatar(userId: string, shown: string | null | undefined): ImageSaving {
  const read = async (): Promise<string | null> => (await call(settingsApi.getAvatar, { body: { userId } })).avatar
  return useSaveImage('picture', (uploadKey) => {
    const body = { uploadKey, userId, crop: FULL_CROP }
    return write(settingsApi.setAvatar, { body }, imageEvidence(uploadKey, shown, read), { about: 'Profile picture' })
  })
}
