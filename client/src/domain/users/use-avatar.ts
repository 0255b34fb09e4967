import { accountsApi } from '../../../contract/accounts'
import { FULL_CROP } from '../../../contract/images'
import { settingsApi } from '../../../contract/settings'
import { call } from '../../api/call'
import { useReload } from '../../api/use-api'

/** Sets a user's picture, or with null removes it, and renews it wherever it shows. */
export function useSaveAvatar(userId: string): (uploadKey: string | null) => Promise<void> {
  const reload = useReload()
  return async (uploadKey) => {
    await call(settingsApi.setAvatar, { body: { uploadKey, userId, crop: FULL_CROP } })
    await reload(settingsApi.getAvatar, accountsApi.getOwnAvatar, accountsApi.getClientAccount)
  }
}
