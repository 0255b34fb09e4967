import { FULL_CROP } from '~contract/images'
import { settingsApi } from '~contract/settings'
import { call } from '~portal/api/call'
import { useWrite } from '~portal/api/use-write'
import { imageEvidence } from '../editing/image-evidence'

/** Sets a user's picture, or with null removes it. `shown` is the one that they have now. */
export function useSaveAvatar(
  userId: string,
  shown: string | null | undefined,
): (uploadKey: string | null) => Promise<void> {
  const write = useWrite()
  return async (uploadKey) => {
    const read = async (): Promise<string | null> => (await call(settingsApi.getAvatar, { body: { userId } })).avatar
    await write(
      settingsApi.setAvatar,
      { body: { uploadKey, userId, crop: FULL_CROP } },
      imageEvidence(uploadKey, shown, read),
    )
  }
}
