import { api } from '~contract'
import type { PortalConfig } from '~contract/config'
import type { Endpoint, Service } from '~contract/endpoint'
import { type Call, callOf, notTried } from '../finding'
import type { Hosts } from '../hosts'
import type { Run } from '../report'
import type { Standing } from '../standing'
import {
  changeRequest,
  draftAndRemove,
  draftUnasked,
  publishAndDownload,
  requestAndAnswer,
  submitUnasked,
} from './documents'
import { Journey, Stopped } from './journey'
import { followTag, switchFundNotification, switchNotification, watchFund } from './own-settings'
import { GET_OBJECT, PUT_OBJECT, uploadDocument, uploadPicture } from './storage'

interface Itinerary {
  run: (journey: Journey) => Promise<unknown>
  /** The calls that it sets out to try, all of one service. */
  calls: Call[]
  /** A client could not remove what it makes. */
  needsStaff?: true
}

function itineraries(config: PortalConfig | undefined): Itinerary[] {
  const calls = (...endpoints: Endpoint[]): Call[] => endpoints.map((endpoint) => callOf(endpoint, config))
  const draftOf = (endpoint: Endpoint): Call => callOf(endpoint, config, 'drafts')
  const asStaff = (run: Itinerary['run'], ...own: Call[]): Itinerary => ({
    run,
    calls: [...own, ...calls(api.deleteDocuments)],
    needsStaff: true,
  })
  return [
    {
      run: (journey) => uploadDocument(journey, 'upload'),
      calls: [...calls(api.generateLinks, api.getFileStatus), PUT_OBJECT],
    },
    { run: uploadPicture, calls: calls(api.generateImageLinks, api.getImageStatus) },
    asStaff(requestAndAnswer, ...calls(api.createRequest, api.submitDocument, api.downloadFile, api.requestRevision)),
    asStaff(changeRequest, ...calls(api.updateRequest)),
    asStaff(submitUnasked, ...calls(api.createSubmission)),
    asStaff(draftAndRemove, draftOf(api.submitDocument), ...calls(api.removeSavedFiles)),
    asStaff(draftUnasked, draftOf(api.createSubmission)),
    asStaff(
      publishAndDownload,
      ...calls(api.createDocument, api.downloadDocuments, api.updateDocument, api.updateDocumentCategories),
      GET_OBJECT,
    ),
    { run: watchFund, calls: calls(api.addFundFavourite, api.removeFundFavourite) },
    { run: switchNotification, calls: calls(api.setNotification) },
    { run: switchFundNotification, calls: calls(api.setFundNotification) },
    { run: followTag, calls: calls(api.updatePreferences) },
  ]
}

export const journeyCalls = (config: PortalConfig | undefined): Call[] =>
  itineraries(config).flatMap(({ calls }) => calls)

interface WriteOptions {
  account: string
  service?: Service
  /** Stops the journeys. What they made is still removed. */
  interruption?: AbortSignal
}

/** Runs the journeys, and undoes each before the next starts. */
export async function checkWrites(
  hosts: Hosts,
  { user }: Standing,
  { account, service, interruption }: WriteOptions,
): Promise<Pick<Run, 'leftovers'> & { remarks: string[] }> {
  const journey = new Journey(hosts, account)
  const leftovers: string[] = []
  for (const { run, calls, needsStaff } of itineraries(hosts.config)) {
    if (service && calls[0]?.service !== service) continue
    let reason = 'its journey had no need of it'
    journey.interruption = interruption
    try {
      if (interruption?.aborted) throw new Stopped('the run was interrupted')
      if (needsStaff && !user?.isAdmin && !user?.isContributor)
        throw new Stopped('its journey needs an admin or a contributor, who can remove what it makes')
      await run(journey)
    } catch (error) {
      if (!(error instanceof Stopped)) throw error
      reason = error.message
    } finally {
      leftovers.push(...(await journey.undoAll()))
    }
    for (const call of calls) hosts.record(call, notTried(reason))
  }
  const remarks = [
    `All that this run made has '${journey.mark}' in its name.`,
    `No call removes an upload itself (${journey.uploads} in this run), or a line of the account's activity log.`,
  ]
  return { leftovers, remarks }
}
