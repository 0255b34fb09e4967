import type { uploadsApi } from '~contract/uploads'
import type { Handler, Handlers } from '~fake/world/context'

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
