// For the fake and the tools. Pages import only their own domain, so that they load only its schemas.
import { accountsApi } from './accounts'
import { administrationApi } from './administration'
import { authenticationApi } from './authentication'
import { contentApi } from './content'
import { documentManagementApi } from './document-management'
import { documentsApi } from './documents'
import type { Endpoint } from './endpoint'
import { extensionOf } from './extensions'
import { fundsApi } from './funds'
import { portfolioApi } from './portfolio'
import { processApi } from './process'
import { settingsApi } from './settings'
import { submissionsApi } from './submissions'
import { uploadsApi } from './uploads'

export const api = {
  ...authenticationApi,
  ...accountsApi,
  ...uploadsApi,
  ...documentsApi,
  ...submissionsApi,
  ...processApi,
  ...documentManagementApi,
  ...fundsApi,
  ...contentApi,
  ...portfolioApi,
  ...administrationApi,
  ...settingsApi,
}

type Api = typeof api
export type ReadName = { [Name in keyof Api]: Api[Name]['reads'] extends true ? Name : never }[keyof Api]
export type WriteName = Exclude<keyof Api, ReadName>

export const endpoints: Endpoint[] = Object.values(
  // A write can only make a read stale.
  api satisfies Record<string, { reads: boolean; stales?: readonly ReadName[] }>,
)

/** Every name that `extensions` in the configuration can hold. */
export const EXTENSIONS = [...new Set(endpoints.flatMap((endpoint) => extensionOf(endpoint) ?? []))].sort()
