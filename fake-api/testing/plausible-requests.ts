import { api } from '~contract'
import { fromWire, toWire } from '~contract/wire'
import { samplePng } from '~seeds/samples/png'
import { ADMIN, CLIENT, factsOf, UPLOAD_NAME } from '~workbench/tools/openapi/plausible-requests'

export { ADMIN, CLIENT, plausibleRequests, usualCaller } from '~workbench/tools/openapi/plausible-requests'

/** The ids that good requests need, from a fresh sandbox. */
export async function gatherFacts(sandbox) {
  const [admin, client] = [await sandbox.as(ADMIN), await sandbox.as(CLIENT)]
  const uploadAs = async (caller) => {
    const { key, name } = await caller.upload(UPLOAD_NAME, samplePng(8, 8))
    return { key, name }
  }
  const files = { [ADMIN]: await uploadAs(admin), [CLIENT]: await uploadAs(client) }
  return factsOf(sandbox.db(), files, async (name, body) => {
    const { path, body: schema, reply } = api[name]
    return fromWire(reply, (await admin.post(path).send(toWire(schema, body)).expect(200)).body)
  })
}
