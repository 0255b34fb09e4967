import type { documentManagementApi } from '~contract/document-management'
import type { Handlers } from '~fake/world/context'
import { createBulkRequest } from './bulk-request'
import { deleteDocuments } from './deletion'
import { createKycTemplate, updateKycTemplate } from './kyc-templates'
import { createDocument, getAccessList, updateAccessList, updateDocument, updateDocumentCategories } from './published'
import { createRequest, updateRequest } from './requests'

export const documentManagementHandlers: Handlers<typeof documentManagementApi> = {
  createDocument,
  updateDocument,
  updateDocumentCategories,
  deleteDocuments,
  getAccessList,
  updateAccessList,
  createRequest,
  updateRequest,
  createBulkRequest,
  createKycTemplate,
  updateKycTemplate,
}
