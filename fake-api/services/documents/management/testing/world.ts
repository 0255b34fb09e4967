import { addDays } from '~db/domain/dates'

export const API = '/csp-doc-management-api/v1'

/** A sandbox with the people and the shortcuts that these tests share. */
export async function openWorld(fake, options = {}) {
  const sandbox = await fake.sandbox(options)
  const [admin, regional, contributor, captain, client, financial, outsider] = await Promise.all(
    [
      'admin@assetmanager',
      'admin.nl@assetmanager',
      'contributor@assetmanager',
      'manager@assetmanager',
      'client@pension',
      'financial@pension',
      'outsider@fondo',
    ].map((name) => sandbox.as(`${name}.example`)),
  )
  const { now } = await sandbox.advanceClock(0)
  const details = (user, documentId, clientId?) =>
    user.post(`${API}/documents/get-document-details`).send({ documentId, clientId })
  const tryPublish = async (fields = {}, user = admin, fileName = 'Outlook.pdf') =>
    user.post(`${API}/upload/single-document`).send({
      title: 'Outlook',
      recipientsType: 'GENERAL',
      clientIds: ['acc-1001'],
      file: await user.upload(fileName),
      ...fields,
    })
  return {
    sandbox,
    admin,
    regional,
    contributor,
    captain,
    client,
    financial,
    outsider,
    details,
    tryPublish,
    day: (offset) => addDays(now.slice(0, 10), offset),
    sees: async (user, documentId, clientId?) => (await details(user, documentId, clientId)).status === 200,
    mailTo: async (email) => (await sandbox.mail()).filter(({ to }) => to === email),
    total: async (query) => (await admin.post(`${API}/documents?${query}`).send({})).body.total,
    async publish(...args) {
      const { status, body } = await tryPublish(...args)
      if (status !== 200) throw new Error(`${status} ${body.message}`)
      return body.documentId
    },
  }
}
