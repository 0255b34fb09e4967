import type { uploadsApi } from '../../../client/contract/uploads'
import type { Handler, Handlers } from '../../world/context'

const generateLinks: Handler<typeof uploadsApi.generateLinks> = ({ files, caller }, { body }) =>
  Array.from({ length: body.numberOfUploads }, () => files.createUploadLink(caller))

const getFileStatus: Handler<typeof uploadsApi.getFileStatus> = ({ files }, { body }) => ({
  status: files.scanStatus(body.key),
})

export const uploadsHandlers: Handlers<typeof uploadsApi> = {
  generateLinks,
  getFileStatus,
  generateImageLinks: generateLinks,
  getImageStatus: getFileStatus,
}
